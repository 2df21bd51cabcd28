// The settings that make a run easier, which its recording names.

export const FULL_PERCENT = 100;
export const SLOWEST_SPEED_PERCENT = 50;

/** They change only the clock or the inputs. */
export interface Assists {
  /** From SLOWEST_SPEED_PERCENT to FULL_PERCENT. */
  readonly speedPercent: number;
  /** Every tap is held for the player, and so gives a full jump. */
  readonly autoHold: boolean;
}

export const NO_ASSISTS: Assists = { speedPercent: FULL_PERCENT, autoHold: false };

export function isAssisted(assists: Assists): boolean {
  return assists.autoHold || assists.speedPercent < FULL_PERCENT;
}
