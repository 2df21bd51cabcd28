// How a night begins: a window shuts on the cat, which turns and sees home, far across the city.
// It plays while the cat waits, and nothing waits for it.

import { clamp } from '../../../../core/physics/numbers';
import type { FrameContext } from '../../frame-context';
import { DARK, GLINT, pigeons, SHADOW } from './kit';
import { Texture, type Actor, type Pen, type Piece } from './pen';
import { PROP_HEIGHT } from './survey';

/** When each thing happens, in ticks. */
const STORY = { sash: 40, curtains: 70, dark: 105, turn: 135, trail: 150, home: 215 };
const MOVE_TICKS = 14;
/** Once the cat runs, what it saw fades in this many ticks. */
const FADE_TICKS = 16;
/** From the cat's feet. */
const WINDOW = { left: -39, top: -44, width: 24, height: 34 };
const FAR_HOME = { x: 200, y: -42 };
const TRAIL = { dots: 28, hops: 3, height: 26 };
const LAMPLIGHT = '#e0a85c';
const FAR_LIGHT = '#f4cf8c';
const WALL = '#2c2040';
const FRAME = '#574266';

export function isLookingBack(age: number, { run, reducedMotion }: FrameContext): boolean {
  return run.state.tick === 0 && age < STORY.turn && !reducedMotion;
}

function shutWindow(pen: Pen, age: number): void {
  const { left, top, width, height } = WINDOW;
  const since = (tick: number): number => clamp((age - tick) / MOVE_TICKS, 0, 1);
  const isLit = age < STORY.dark;
  if (isLit) pen.oval(`${LAMPLIGHT}18`, left + 12, top + 18, 26);
  pen.box(isLit ? LAMPLIGHT : '#38305c', left, top, width, height);
  pen.sprite('tenant', 0, left + 12, top + height);
  const drawn = 3 + since(STORY.curtains) * 9;
  const cloth = isLit ? '#b0586c' : '#40284c';
  pen.box(cloth, left, top, drawn, height).box(cloth, left + width - drawn, top, drawn, height);
  const sash = top + (since(STORY.sash) ** 2 * height) / 2;
  pen.box(GLINT, left, sash, width, 17).box(DARK, left + 11, top, 2, sash - top + 17);
  pen.box(DARK, left, top + 15, width, 2).box(DARK, left, sash + 15, width, 2);
}

/** A dotted line hops over the skyline, to a small house whose window lights. */
function showWayHome(pen: Pen, age: number): void {
  const { x, y } = FAR_HOME;
  const shown = Math.min(1, (age - STORY.trail) / (STORY.home - STORY.trail));
  for (let dot = 1; dot < TRAIL.dots * shown; dot++) {
    const share = dot / TRAIL.dots;
    const hop = Math.abs(Math.sin(share * TRAIL.hops * Math.PI)) * TRAIL.height * (1.4 - share);
    pen.box(FAR_LIGHT, 14 + (x - 24) * share, -16 + (y + 16) * share - hop, 2, 2);
  }
  if (shown < 1) return;
  const swell = Math.min(1, (age - STORY.home) / MOVE_TICKS);
  for (const radius of [30, 22, 15])
    pen.oval(`${LAMPLIGHT}1c`, x, y - 2, Math.round(radius * swell));
  pen
    .box(WALL, x - 8, y - 6, 16, 16)
    .taper(WALL, x, y - 16, 10, 2, 22)
    .box(WALL, x + 4, y - 17, 3, 8);
  pen.taper(`${WALL}b0`, x, y + 10, -y - 10, 18, 70).box(FAR_LIGHT, x - 4, y - 3, 9, 9);
  pen.box(WALL, x, y - 3, 1, 9).box(WALL, x - 4, y + 1, 9, 1);
}

const story: Actor = (pen, ticks, { run, reducedMotion }) => {
  const age = reducedMotion ? Infinity : ticks;
  // The window has shut behind a cat that does not wait for it.
  shutWindow(pen, age + run.state.tick * 4);
  pen.context.globalAlpha = Math.max(0, 1 - run.state.tick / FADE_TICKS);
  if (run.state.tick < FADE_TICKS) showWayHome(pen, age);
  pen.context.globalAlpha = 1;
};

function house(pen: Pen): void {
  const { left, top, width, height } = WINDOW;
  const middle = left + width / 2;
  pen.box(WALL, middle - 19, -90, 9, 30).box(WALL, middle - 21, -93, 13, 3);
  pen.box(WALL, middle - 22, -56, 44).box(pen.texture(Texture.Brick), middle - 22, -56, 44);
  pen.taper(FRAME, middle, -84, 30, 2, 58).taper(WALL, middle, -79, 25, 0, 46);
  pen.oval(SHADOW, middle, -63, 4).box(FRAME, left - 2, top - 2, width + 4, height + 5);
  pen.settle(story, 0, -1).settle(pigeons, 104, -1);
}

/** The attic beside a cat whose feet are at `x`, `y`. */
export function attic(x: number, y: number): Piece {
  const bounds = { left: x - 64, right: x + 144, top: y - PROP_HEIGHT, bottom: y };
  return { design: house, x, y, width: 0, seed: 0, bounds };
}
