// How the tiles that move or change are posed for a frame.

import { isFooting, Tile } from '../../core/content/tiles';
import type { District } from '../../core/level/districts';
import { TILE_PIXELS } from '../../core/rules/units';
import type { SpriteName } from '../../generated/sprites';
import type { TileContext } from './presentation';

type TilePose = (context: TileContext) => void;

const TICKS_PER_FRAME = {
  ripple: 10,
  bounce: 4,
  beckon: 18,
  tremble: 3,
  decoration: 15,
};
/** The spring's sprite has its resting frames first. */
const SPRING_FRAMES = { resting: 2, bouncing: 3 };
const SLAB_FRAME = { whole: 0, cracked: 1, falling: 2 };
/** A slab that has let go is seen to fall for this long, each cell up to `stagger` ticks ahead. */
const SLAB_FALL = { ticks: 40, gravity: 0.3, stagger: 5 };
/** In pixels a tick. */
const WIND_SPEED = 2;

/** @param frame That of the wind's sprite which points along `across`, `down`. */
export function windPose(frame: number, across: number, down: number): TilePose {
  return ({ fill, time, reducedMotion }) => {
    const blown = reducedMotion ? 0 : Math.floor(time * WIND_SPEED);
    fill('wind', frame, across * blown, down * blown);
  };
}

export function poseSpring({ show, frameEvery, ticksSinceBounce }: TileContext): void {
  const { resting, bouncing } = SPRING_FRAMES;
  const frame = Math.floor(ticksSinceBounce() / TICKS_PER_FRAME.bounce);
  show('spring', frame < bouncing ? resting + frame : frameEvery(TICKS_PER_FRAME.beckon) % resting);
}

export function poseSlab(context: TileContext): void {
  const { run, platform, column, row, show, fill, frameEvery, variant } = context;
  const age = run.world.slabAge(platform, column, row);
  const fallen = age - run.world.rules.crumbleTicks;
  if (age < 0) {
    fill('crumbling', SLAB_FRAME.whole);
  } else if (fallen < 0) {
    const tremble = context.reducedMotion
      ? 0
      : (frameEvery(TICKS_PER_FRAME.tremble) + variant()) % 2;
    show('crumbling', SLAB_FRAME.cracked, 0, tremble);
  } else if (fallen < SLAB_FALL.ticks && run.state.outcome === 'running') {
    const ticks = fallen + (variant() % SLAB_FALL.stagger);
    show('crumbling', SLAB_FRAME.falling, 0, Math.round((SLAB_FALL.gravity * ticks * ticks) / 2));
  }
}

export function poseGlass({ run, platform, column, row, fill }: TileContext): void {
  if (run.world.standingTile(platform, column, row) === Tile.Empty) return;
  fill(isFooting(platform.tileAt(column, row - 1)) ? 'glass' : 'glass-top', row);
}

/** Only the surface moves. The depths are painted with the terrain. */
export function poseWater({ platform, column, row, fill, frameEvery }: TileContext): void {
  if (platform.tileAt(column, row - 1) === Tile.Empty)
    fill('water-top', frameEvery(TICKS_PER_FRAME.ripple));
}

/** Each district has two. They are anchored at the bottom left of their cell. */
export function decorationOf(district: District, variant = 0): SpriteName {
  return `${district}-decoration-${variant % 2 === 0 ? 'a' : 'b'}`;
}

export function poseDecoration({ district, time, variant, show }: TileContext): void {
  const frame = Math.floor(time / TICKS_PER_FRAME.decoration) + variant();
  show(decorationOf(district, variant()), frame, 0, TILE_PIXELS);
}
