// Grades and pays near misses: of hazards by their least clearance, and of a gap's two edges by
// how few ticks were left. Like all of the score, they are no part of a proof.

import type { Box } from '../physics/box';
import { GRADES, type Grade, type GradeRules, type NearMissRules } from '../rules/loop-rules';
import { TILE } from '../rules/units';
import type { RunEvent } from './events';
import { chargeMultiplier } from './multiplier';
import type { Tally } from './tally';
import type { World } from './world';

const NARROWEST_FIRST = [...GRADES].reverse();

function clearanceBetween(a: Box, b: Box): number {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  return Math.max(across, a.y - b.y - b.height, b.y - a.y - a.height);
}

export class NearMisses {
  constructor(
    private readonly world: World,
    private readonly rules: NearMissRules,
  ) {}

  /** On each tick that a hazard is in the graze box. Only its first graze can pay. */
  measure(tally: Tally, id: number, hurtBox: Box, hazard: Box, isFirst: boolean): void {
    const earlier = tally.passes.find((pass) => pass.id === id);
    if (!earlier && !isFirst) return;
    const pass = {
      id,
      clearance: Math.min(earlier?.clearance ?? Infinity, clearanceBetween(hurtBox, hazard)),
      right: hazard.x + hazard.width,
      tick: this.world.state.tick,
    };
    tally.passes = [...tally.passes.filter((other) => other !== earlier), pass];
  }

  /** Pays each pass as soon as its grade can no longer change, so that it is felt at once. */
  payFinished(tally: Tally): void {
    const { state, rules, steering } = this.world;
    const tail = state.hero.x - rules.hurtBox.width / 2;
    for (const pass of tally.passes) {
      const grade = this.gradeOf(({ clearance }) => pass.clearance <= clearance) ?? 'close';
      const isClear = pass.tick < state.tick;
      const isPast = tail - pass.right >= pass.clearance;
      if (!isPast && !(isClear && (steering || grade === 'whisker'))) continue;
      tally.passes = tally.passes.filter((other) => other !== pass);
      this.pay(tally, grade);
    }
  }

  /** At a finish or a door, which nothing is carried through. */
  payAll(tally: Tally): void {
    const { passes } = tally;
    tally.passes = [];
    for (const pass of passes)
      this.pay(tally, this.gradeOf(({ clearance }) => pass.clearance <= clearance) ?? 'close');
  }

  /** Told of what the hero does, as it does it. */
  notice(event: RunEvent): void {
    const { world } = this;
    const { hero, tally, invulnerableLeft } = world.state;
    if (!tally || world.steering || invulnerableLeft > 0) return;
    const half = world.rules.body.width / 2;
    if (event === 'jump') {
      const edge = this.edgeNear(hero.x - half, hero.ledgeY, 1);
      if (edge === null) return;
      const ticks = (hero.x - half - edge) / world.speed;
      this.payEdge(
        tally,
        edge,
        this.gradeOf(({ takeOffTicks }) => ticks >= takeOffTicks),
      );
    } else if (event === 'land' || event === 'claw') {
      const edge = this.edgeNear(hero.x + half, hero.y, -1);
      if (event === 'claw') return this.payEdge(tally, edge ?? hero.x, 'whisker');
      if (edge === null) return;
      const ticks = (hero.x + half - edge) / world.speed;
      this.payEdge(
        tally,
        edge,
        this.gradeOf(({ landingTicks }) => ticks <= landingTicks),
      );
    }
  }

  /** The nearest place to `x` where footing at height `y` ends in a drop, to the right or left. */
  private edgeNear(x: number, y: number, side: -1 | 1): number | null {
    const { world } = this;
    let nearest: number | null = null;
    for (const platform of world.platforms.slice(world.firstNear, world.endNear)) {
      const column = platform.columnAt(x);
      for (let line = column - 1; line <= column + 2; line++) {
        const edge = platform.plan.x + line * TILE;
        const isNearer = nearest === null || Math.abs(edge - x) < Math.abs(nearest - x);
        if (isNearer && world.bearsAt(edge - side, y) && this.isDrop(edge + side, y))
          nearest = edge;
      }
    }
    return nearest;
  }

  private isDrop(x: number, y: number): boolean {
    for (let depth = 0; depth < this.rules.leastDrop; depth += TILE)
      if (this.world.bearsAt(x, y + depth)) return false;
    return true;
  }

  private gradeOf(holds: (grade: GradeRules) => boolean): Grade | undefined {
    return NARROWEST_FIRST.find((grade) => holds(this.rules.grades[grade]));
  }

  private payEdge(tally: Tally, edge: number, grade: Grade | undefined): void {
    if (!grade || edge === tally.lastEdge) return;
    tally.lastEdge = edge;
    this.pay(tally, grade);
  }

  private pay(tally: Tally, grade: Grade): void {
    const { points, charge } = this.rules.grades[grade];
    tally.grazes++;
    tally.graded = { ...tally.graded, [grade]: tally.graded[grade] + 1 };
    tally.bestChain = Math.max(tally.bestChain, ++tally.chain);
    this.world.tell(grade, tally.earn(points));
    chargeMultiplier(this.world, tally, this.rules, charge);
  }
}
