// What the districts' buildings have in common: shadows, windows, ledges and birds.

import { frameEvery } from '../../frame-context';
import type { SpriteName } from '../../../../generated/sprites';
import type { Actor, Pen } from './pen';

/** Translucent, so that they suit a wall of any colour. */
export const SHADOW = '#05030f58';
export const GLINT = '#d0c8ff14';
export const DARK = '#0d0a1c';

export interface Glazing {
  readonly dark: string;
  readonly lit: readonly string[];
}

/** Of every `odds` windows one is lit, and near the roof `waking` more light as the cat nears. */
const LIGHTS = { odds: 6, waking: 3, depth: 130, ahead: 96 };
/** Windows wake together over this width, since each waking is a repainting. */
const WAKING_STEP = 32;
const HALO = { reach: 4, alpha: '1c' };
/** In pixels and ticks. */
const FLIGHT = { ticks: 80, vx: 1.3, vy: -0.9, climb: -0.03 };
const FLOCK = { size: 3, spacing: 10 };
const TICKS_PER_FRAME = { peck: 16, flap: 4, loop: 14 };

/** The colour of the light in a window at `x`, `y`, if there is one. */
export function lightAt(pen: Pen, { lit }: Glazing, x: number, y: number): string | undefined {
  const luck = pen.luck(LIGHTS.odds, x, y);
  const wakes = luck <= LIGHTS.waking && y < LIGHTS.depth;
  const isLit = luck === 0 || (wakes && pen.hasCatPassed(x - (x % WAKING_STEP) - LIGHTS.ahead));
  return isLit ? pen.pick(lit, y, x) : undefined;
}

/** A framed window about the middle `x`, with someone or something in it if it is lit. */
export function pane(
  pen: Pen,
  glazing: Glazing,
  x: number,
  y: number,
  width: number,
  height: number,
  isArched = false,
): void {
  const left = x - width / 2;
  const { reach, alpha } = HALO;
  if (!pen.sees(left - reach, y - reach, width + 2 * reach, height + 2 * reach)) return;
  const shape = (ink: string, grown: number): Pen =>
    isArched
      ? pen.arch(ink, x, y - grown, width + 2 * grown, height + 2 * grown)
      : pen.box(ink, left - grown, y - grown, width + 2 * grown, height + 2 * grown);
  const light = lightAt(pen, glazing, x, y);
  if (light) shape(light + alpha, reach);
  shape(DARK, 1);
  shape(light ?? glazing.dark, 0);
  pen.box(GLINT, left, y + height / 2, width, height / 2);
  pen.box(SHADOW, x, y, 1, height).box(SHADOW, left, y + height / 3, width, 1);
  if (light && height > 15 && width > 11) pen.sprite('tenant', pen.luck(8, y, x), x, y + height);
}

/** A moulding across the piece, with its shadow. */
export function cornice(pen: Pen, ink: string, y: number, height = 3): Pen {
  return pen.band(ink, y, height).band(SHADOW, y + height, 3);
}

/** Marks off a building from the next in its terrace. */
export function partyWalls(pen: Pen): void {
  pen.box(SHADOW, 0, 0, 2).box(SHADOW, pen.width - 2, 0, 2);
}

/** Birds that peck, and scatter as the cat nears: each a little later and faster than the last. */
export function flockOf(perched: SpriteName, flying: SpriteName): Actor {
  return (pen, age, frame) => {
    for (let bird = 0; bird < FLOCK.size; bird++) {
      const x = (bird - 1) * FLOCK.spacing;
      const flown = age - bird * TICKS_PER_FRAME.flap;
      if (flown < 0) {
        pen.sprite(perched, frameEvery(frame, TICKS_PER_FRAME.peck + bird) + bird, x, 0);
      } else if (flown < FLIGHT.ticks) {
        const across = flown * FLIGHT.vx * (1 + bird / FLOCK.size);
        const down = flown * (FLIGHT.vy + FLIGHT.climb * flown);
        pen.sprite(flying, frameEvery(frame, TICKS_PER_FRAME.flap) + bird, x + across, down);
      }
    }
  };
}

export const pigeons = flockOf('pigeon', 'pigeon-fly');

export function looping(sprite: SpriteName): Actor {
  return (pen, _age, frame) =>
    pen.sprite(sprite, frame.reducedMotion ? 0 : frameEvery(frame, TICKS_PER_FRAME.loop), 0, 0);
}

export const smoke = looping('smoke');
