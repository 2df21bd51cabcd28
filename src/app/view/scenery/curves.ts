// The curves of roofs and cables.

/** How a tier's width passes from its foot to its top. */
export enum Curve {
  Flared = 0.45,
  Straight = 1,
  Domed = 2.6,
}

/** How far a rope hangs below the straight line between its ends, `share` of the way along. */
export function sagAt(share: number, sag: number): number {
  return 4 * sag * share * (1 - share);
}
