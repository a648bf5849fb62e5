import type { Note, Refusal } from '../../wasm/internal.js';

/** What the user is told about the latest changes. */
export class Notices {
  /** Why the latest input was refused. That stays true, whatever else changes, until another is given. */
  inputRefusal: Refusal | undefined;
  /** How the latest text was read. */
  notes: readonly Note[] = [];
  /** The settings that the game cannot honour. */
  ignored: readonly string[] = [];
  #settingRefusal: Refusal | undefined;

  constructor(private readonly changed: () => void) {}

  /** Why the latest change was refused. */
  get refusal(): Refusal | undefined {
    return this.#settingRefusal ?? this.inputRefusal;
  }

  readonly report = (refusal: Refusal): void => {
    this.#settingRefusal = refusal;
    this.notes = [];
    this.changed();
  };

  /** What was said of the change before no longer holds. */
  beginChange(): void {
    this.#settingRefusal = undefined;
  }

  acceptInput(notes: readonly Note[]): void {
    this.inputRefusal = undefined;
    this.notes = notes;
  }

  refuseInput(refusal: Refusal): void {
    this.#settingRefusal = undefined;
    this.inputRefusal = refusal;
    this.notes = [];
  }

  dismiss(): void {
    this.#settingRefusal = this.inputRefusal = undefined;
    this.notes = this.ignored = [];
    this.changed();
  }
}
