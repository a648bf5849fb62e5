import type { Flight } from '../../drawing/picture.js';
import type { Panel } from '../../methods/run.js';

/** What a filled cell is for: to be explained, to be given as an answer, or only to be read. */
export type CellUse = 'inspect' | { readonly pick: (cell: string) => void } | 'none';

/** What a mode shows now. The stage gives each part its place. */
export interface Scene {
  /** The table, or else `playground` in its place. */
  readonly table?: Panel;
  readonly playground?: unknown;
  /** A class for the stage, where the scene is laid out in a way of its own. */
  readonly arrangement?: string;
  readonly cellUse?: CellUse;
  readonly side: unknown;
  readonly controls: unknown;
  /** What a screen reader is told. */
  readonly said: readonly (string | undefined)[];
  /** When this changes, the table scrolls to its focus, and `flights` start. */
  readonly key: string;
  readonly flights?: readonly Flight[];
  /** A selector for where the keyboard goes on, if what had the focus is done with. */
  readonly prompt?: string;
  /** A selector for a verdict's sentences. They are scrolled to when the key changes. */
  readonly verdict?: string;
  /** What a tap on a drawn thing does, by its mark. */
  readonly taps?: Readonly<Record<string, () => void>>;
}
