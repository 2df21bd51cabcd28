// Has each thing that is near the screen pose itself, and puts its sprites in its platform's view.

import { LevelCourse } from '../../core/courses/level-course';
import { emptyBox } from '../../core/physics/box';
import { TILE_PIXELS } from '../../core/rules/units';
import { findMark } from '../../core/sim/marks';
import type { PlacedThing, Platform } from '../../core/sim/platform';
import type { Run } from '../../core/sim/run';
import type { ThingContext } from '../content/presentation';
import { THING_PRESENTATIONS } from '../content/things';
import { between, frameEvery, shownTopOf, toPixels, type FrameContext } from './frame-context';
import type { PlatformView } from './platform-view';

/** No sprite reaches further than this from its thing's path. */
const SPRITE_REACH = 2 * TILE_PIXELS;
/** The cat's house stands just past the finish, so that the winner is not in front of it. */
const FINISH = { homeSetback: 1.5 * TILE_PIXELS, ticksPerFrame: 12 };
/** From the screen's edge to the middle of a warning. Sideways, it must clear a phone's notch. */
const WARNING_INSET = { upright: 14, sideways: 46 };

const before = emptyBox();
const after = emptyBox();

export class ThingPoser implements ThingContext {
  /** What is being posed. */
  private frame!: FrameContext;
  private view!: PlatformView;
  private platform!: Platform;
  private thing!: PlacedThing;

  update(frame: FrameContext, view: PlatformView, platform: Platform): void {
    this.frame = frame;
    this.view = view;
    this.platform = platform;
    this.showFinish();
    const { marks } = frame.run.state;
    const taken = frame.run.state.tally?.taken ?? [];
    for (const thing of platform.things) {
      if (toPixels(thing.left) >= frame.right + SPRITE_REACH) continue;
      if (toPixels(thing.right) <= frame.left - SPRITE_REACH) continue;
      if (thing.type.role === 'pickup' && findMark(taken, 'taken', thing.id)) continue;
      if (findMark(marks, 'smashed', thing.id) || view.dressed.includes(thing)) continue;
      this.thing = thing;
      THING_PRESENTATIONS[thing.kind].pose?.(thing, this);
    }
  }

  get run(): Run {
    return this.frame.run;
  }

  readonly frameEvery = (ticks: number): number => frameEvery(this.frame, ticks);

  readonly clock = (): number => Math.floor(this.run.world.clockOf(this.platform, this.thing));

  readonly show: ThingContext['show'] = (sprite, frame, x = 0, y = 0, flip) => {
    const { view, thing } = this;
    const left = toPixels(thing.x) - view.x;
    view.show('things', sprite, frame, left + x, toPixels(thing.y) - view.y + y, flip);
  };

  readonly cover: ThingContext['cover'] = (sprite, frame, box) => {
    const { view, thing } = this;
    view.cover(sprite, frame, box, toPixels(thing.x) - view.x, toPixels(thing.y) - view.y);
  };

  readonly liftShift = (): number => {
    const { thing } = this;
    const lift = thing.type.role === 'lift' ? thing : thing.carrier;
    return lift ? shownTopOf(this.frame, lift) - toPixels(lift.y) : 0;
  };

  readonly locate: ThingContext['locate'] = () => {
    const { thing } = this;
    const { world } = this.run;
    const exact = world.clockOf(this.platform, thing) - this.frame.lag;
    // Between its places on two ticks, since the simulation has boxes only for whole ones.
    const clock = Math.floor(exact);
    if (!world.findHitBox(thing, clock, before)) return null;
    world.findHitBox(thing, clock + 1, after);
    const x = between(before.x, after.x, exact - clock) + before.width / 2;
    const y = between(before.y, after.y, exact - clock) + before.height / 2;
    return { clock, x: toPixels(x) - toPixels(thing.x), y: toPixels(y) - toPixels(thing.y) };
  };

  readonly warningX = (): number => {
    const { left, top, right, bottom } = this.frame;
    const inset = WARNING_INSET[right - left > bottom - top ? 'sideways' : 'upright'];
    return right - inset - toPixels(this.thing.x);
  };

  /** A level's main area ends at home, and the others at a door. */
  private showFinish(): void {
    const { course, state } = this.run;
    const finish = course instanceof LevelCourse && course.level.areas[state.area]?.finish;
    if (!finish) return;
    const { view } = this;
    const isHome = state.area === 0;
    const x = toPixels(finish.x) - view.x + (isHome ? FINISH.homeSetback : 0);
    const frame = this.frameEvery(FINISH.ticksPerFrame);
    view.show('things', isHome ? 'finish' : 'door', frame, x, toPixels(finish.y) - view.y);
  }
}
