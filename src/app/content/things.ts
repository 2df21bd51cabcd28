// The table of how each kind of thing is presented, and the tables that are gathered from it.

import { HAZARDS, type HazardKind, type ThingKind } from '../../core/content/things';
import type { Harm } from '../../core/sim/events';
import { checkpoint } from './checkpoint';
import { crow } from './crow';
import { door } from './door';
import { drone } from './drone';
import { fish } from './fish';
import { HERO_CUES } from './hero';
import { hint } from './hint';
import { home } from './home';
import { keepsake } from './keepsake';
import { lesson } from './lesson';
import { lift } from './lift';
import { LOOP_CUES } from './loop-cues';
import type { Cues, HitCue, PresentationOf } from './presentation';
import { prize } from './prize';
import { rat } from './rat';
import { setPiece } from './set-piece';
import { spikes } from './spikes';
import { umbrella } from './umbrella';
import { vent } from './vent';

export const THING_PRESENTATIONS: { readonly [Kind in ThingKind]: PresentationOf<Kind> } = {
  fish,
  keepsake,
  prize,
  spikes,
  rat,
  drone,
  crow,
  vent,
  hint,
  lesson,
  checkpoint,
  door,
  home,
  lift,
  umbrella,
  setPiece,
};

export const CUES = Object.values(THING_PRESENTATIONS).reduce<Cues>(
  (all, { cues }) => ({ ...all, ...cues }),
  { ...HERO_CUES, ...LOOP_CUES },
);

export const HAZARD_QUIPS = Object.fromEntries<readonly string[]>(
  (Object.keys(HAZARDS) as HazardKind[]).map((kind) => [kind, THING_PRESENTATIONS[kind].quips]),
) as Readonly<Record<HazardKind, readonly string[]>>;

/** What the cause of a hit adds to `CUES.hit`. */
export function hitCueOf(harm: Harm | null): HitCue | undefined {
  return harm && harm in HAZARDS ? THING_PRESENTATIONS[harm as HazardKind].hit : undefined;
}
