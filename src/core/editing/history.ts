// Undo and redo, over values that are never changed in place.

export const UNDO_STEPS = 200;

export class History<Value> {
  /** In both lists, the step nearest to the present is the last. */
  constructor(
    public present: Value,
    readonly past: Value[] = [],
    readonly future: Value[] = [],
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  push(value: Value): void {
    if (this.past.push(this.present) > UNDO_STEPS) this.past.shift();
    this.amend(value);
  }

  /** Carries the last step further, instead of adding one. */
  amend(value: Value): void {
    this.future.length = 0;
    this.present = value;
  }

  undo(): void {
    this.shift(this.past, this.future);
  }

  redo(): void {
    this.shift(this.future, this.past);
  }

  private shift(from: Value[], to: Value[]): void {
    if (from.length === 0) return;
    to.push(this.present);
    this.present = from.pop() as Value;
  }
}
