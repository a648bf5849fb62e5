/** A filled cell that is explained in place of the current step. Cells go by their names, such as `0,2`. */
export class Inspection {
  /** The cell that the user has chosen. It stays until the step changes. */
  picked: string | undefined;
  #pointedAt: string | undefined;

  constructor(private readonly changed: () => void) {}

  get cell(): string | undefined {
    return this.#pointedAt ?? this.picked;
  }

  /** Explains a cell for as long as a pointer or the keyboard is on it. */
  pointAt(cell: string | undefined): void {
    if (cell === this.#pointedAt) return;
    this.#pointedAt = cell;
    this.changed();
  }

  pick(cell: string | undefined): void {
    this.picked = cell;
    this.#pointedAt = undefined;
    this.changed();
  }
}
