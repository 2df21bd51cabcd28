// Moves the lifts on once the hero has moved, and the hero with them.

import { emptyBox, setBox, type Point } from '../physics/box';
import { calculateCollision } from '../physics/collision';
import { sweep } from './motion';
import type { World } from './world';

const deck = emptyBox();
const feet = [emptyBox()] as const;
const moveBy: Point = { x: 0, y: 0 };

/** Returns whether the hero now stands on a lift. */
export function moveLifts(world: World): boolean {
  const { lifts, rules, liftProgress: before } = world;
  const { hero } = world.state;
  world.liftProgress = world.progressOn(world.current);
  if (lifts.length === 0) return false;

  const half = rules.body.width / 2;
  const under = lifts.filter(({ x, to }) => x < hero.x + half && hero.x - half < x + to);
  // Those that rise go first, or one that sinks could take the feet out of their way.
  for (const lift of under) {
    const [from, to] = [world.topOf(lift, before), world.topOf(lift)];
    if (to >= from) continue;
    setBox(deck, lift.x, from, lift.to, 0);
    setBox(feet[0], hero.x - half, hero.y, 2 * half, 0);
    moveBy.y = to - from;
    if (!calculateCollision(deck, 'y', feet, moveBy)) continue;
    hero.y = to;
    // A hero that rises faster is only pushed, and keeps its jump.
    if (hero.vy >= to - from) hero.beCaught(world);
  }
  for (const lift of under) {
    const [from, to] = [world.topOf(lift, before), world.topOf(lift)];
    if (to <= from || !hero.grounded || hero.y !== from) continue;
    sweep(hero, world, 'y', to - from);
    hero.ledgeY = hero.y;
  }
  return hero.grounded && under.some((lift) => world.topOf(lift) === hero.y);
}
