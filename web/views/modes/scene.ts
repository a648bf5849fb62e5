import { nothing } from 'lit';
import { line } from '../explanation.js';
import type { Flight } from '../../drawing/picture.js';
import type { Panel } from '../../methods/run.js';
import type { CellUse } from '../board/cell-table.js';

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
  readonly moment: string;
  readonly flights?: readonly Flight[];
  /** A selector for where the keyboard goes on, if what had the focus is done with. */
  readonly prompt?: string;
  /** A selector for a verdict's sentences. They are scrolled to when the moment changes. */
  readonly verdict?: string;
  /** What a tap on a drawn thing does, by its mark. */
  readonly taps?: Readonly<Record<string, () => void>>;
}

/** For an input that a mode cannot take: why not, and the ways on. */
export function blockedScene(reason: string, waysOn: readonly unknown[]): Scene {
  return {
    side: [line(reason, 'headline'), waysOn],
    controls: nothing,
    said: [reason],
    moment: 'obstacle',
    prompt: '.offer',
  };
}
