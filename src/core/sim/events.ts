// What a run tells the outside. Nothing that listens may change the run.

import type { HazardKind, PickupKind } from '../content/things';
import type { Grade } from '../rules/loop-rules';

export type RunEvent =
  | 'jump'
  | 'airJump'
  /** The value is the speed of the fall. */
  | 'land'
  /** The hero's head met a ceiling. */
  | 'bump'
  | 'spring'
  | 'stomp'
  /** The hero entered or left water. */
  | 'splash'
  | 'swim'
  /** The hero set off for the other side of a cable. */
  | 'swing'
  | 'umbrella'
  /** The umbrella opened. */
  | 'glide'
  | 'shatter'
  /** A slab was stepped on and will soon fall. */
  | 'crumble'
  /** The value is the points earned. */
  | PickupKind
  /** Sent on every tick of a graze, at the spot nearest to the hazard. */
  | 'grazing'
  /** A graze ended unhurt. The value is the points earned. */
  | 'graze'
  /** The same, under rules that grade near misses. */
  | Grade
  /** Under those rules, a near miss gave back an air jump that had been spent. */
  | 'airJumpBack'
  /** The hero pulled itself up a lip that it had missed. */
  | 'claw'
  | 'zoomies'
  | 'zoomiesEnding'
  | 'zoomiesEnd'
  /** A hazard broke on the hero in Zoomies. The value is the points earned. */
  | 'smash'
  /** A fallen hero was caught, and is being flung back up. */
  | 'fling'
  /** A night ended. The value is the points earned. */
  | 'home'
  | 'hit'
  /** A hazard that flies in has locked its height. */
  | 'warning'
  | 'checkpoint'
  | 'door'
  | 'speedUp'
  | 'dead'
  | 'finish';

/** Positions are in subpixels. */
export type RunListener = (event: RunEvent, x: number, y: number, value: number) => void;

/** What hurt the hero last, or ended the run. */
export type Harm = 'fall' | 'stuck' | 'wall' | HazardKind;
