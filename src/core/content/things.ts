// The tables of all that a level holds besides tiles. Each kind has a file, and a name here.

import { checkpoint } from './checkpoint';
import { crow } from './crow';
import { door } from './door';
import { drone } from './drone';
import { fish } from './fish';
import { hint } from './hint';
import { home } from './home';
import { keepsake } from './keepsake';
import { lesson } from './lesson';
import { lift } from './lift';
import { prize } from './prize';
import { rat } from './rat';
import { setPiece } from './set-pieces';
import { spikes } from './spikes';
import type { HazardType, Placement, ThingType, ToyElement } from './thing-type';
import type { TileElement } from './tiles';
import { umbrella } from './umbrella';
import { vent } from './vent';

const pickups = { fish, keepsake, prize };
const hazards = { spikes, rat, drone, crow, vent };
const triggers = { hint, lesson, checkpoint, door, home, umbrella, setPiece };
const things = { ...pickups, ...hazards, ...triggers, lift };

export type PickupKind = keyof typeof pickups;
export type HazardKind = keyof typeof hazards;
export type ThingKind = keyof typeof things;

/** The names of the symbols that place one kind of thing, or any. */
export type SymbolOf<Kind extends ThingKind = ThingKind> = {
  [Each in Kind]: keyof (typeof things)[Each]['symbols'];
}[Kind];

/** Something that a player has to learn, which an endless run brings in one at a time. */
export type Element = HazardKind | TileElement | ToyElement;

export const HAZARDS: Readonly<Record<HazardKind, HazardType>> = hazards;
export const THINGS: Readonly<Record<ThingKind, ThingType>> = things;
export const THING_KINDS = Object.keys(things) as ThingKind[];

export interface Thing extends Placement {
  readonly kind: ThingKind;
}
