// The only way into a run: one input for each tick.

export enum Jump {
  Released,
  Held,
  /** Went down on this tick. It may follow Held directly, as when a second finger lands. */
  Pressed,
}

export type Steer = -1 | 0 | 1;

export interface Input {
  readonly jump: Jump;
  /** The running modes hold this at 1. */
  readonly steer: Steer;
}

/** The inputs of the running modes, which always steer to the right. */
export const RUNNING: Readonly<Record<Jump, Input>> = [
  { jump: Jump.Released, steer: 1 },
  { jump: Jump.Held, steer: 1 },
  { jump: Jump.Pressed, steer: 1 },
];
