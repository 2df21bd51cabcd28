// Builds an endless course by witness: pick a jump, fly its shifted variants, put the next roof
// under all the landings, and keep hazards off all the paths. It never needs the prover.

import { HOME_WIDTH } from '../../content/home';
import type { Lesson } from '../../content/lesson';
import { HAZARDS, type HazardKind } from '../../content/things';
import { makeThing, spikeRowsOf, type Thing } from '../../level/things';
import { Tile } from '../../level/tiles';
import { clamp } from '../../physics/numbers';
import { Random } from '../../rules/random';
import { KEEP_BEHIND, speedOfTier, type Rules } from '../../rules/rules';
import { TILE } from '../../rules/units';
import type { Beat, Pacing } from '../../rulesets/ruleset';
import { PACING } from '../../rulesets/v1/pacing';
import { isHazard } from '../../sim/hazards';
import type { PlatformPlan } from '../../sim/platform';
import type { PlanSource } from '../../sim/platform-recycler';
import type { Press } from '../../sim/presses';
import { Director, type Scene, type SceneSource } from './director';
import { flightsOf } from './flight';
import { droneUnder, fishAlong, fitGap, runUpTicks, withAirJump, type Gap } from './gap';
import { NightDirector } from './night-director';
import { Roof, ROOF_ROW } from './roof';
import type { Room } from './rooms';
import { Witness } from './witness';

const FULL_RELIEF = 100;
const LESSON_HAZARDS: readonly HazardKind[] = ['spikes'];

/** The part of a plan that differs between a room and a generated roof. */
type Layout = Pick<
  PlatformPlan,
  'x' | 'y' | 'grid' | 'firstColumn' | 'endColumn' | 'entry' | 'room' | 'setPiece'
>;

/** What a platform was for, and whatever is planned for the jump that leaves it. */
type Exit = Omit<Beat, 'kind'> & Pick<Scene, 'kind'>;

export class EndlessGenerator implements PlanSource {
  private readonly random: Random;
  private readonly director: SceneSource;
  private readonly witness: Witness;
  private serial = 0;
  private lastHazardX = 0;
  /** The near edge of the platform to be built next. */
  private left = -KEEP_BEHIND;
  /** What that platform holds so far. */
  private things: Thing[] = [];

  constructor(
    seed: number,
    private readonly rules: Rules,
    rooms: readonly Room[],
    private readonly pacing: Pacing = PACING,
    /** Where the pacing has nights: whether the run opens with the lessons. */
    teaches = false,
  ) {
    this.random = new Random(seed);
    const { nights } = pacing;
    this.director = nights
      ? new NightDirector(rules, pacing, nights, rooms, this.random, seed, teaches)
      : new Director(rooms, this.random, pacing);
    this.witness = new Witness(rules, pacing);
    const speed = speedOfTier(rules, this.director.tier);
    this.witness.speedUp(speed, speed);
    this.witness.tick = pacing.safeTicks;
  }

  next(): PlatformPlan {
    const { witness } = this;
    const scene = this.director.next(
      witness.tick,
      witness.y,
      witness.tick - witness.tickAt(this.lastHazardX),
    );
    const { tick } = witness;
    const district = this.director.districtAt(tick);
    const arrivalSpeed = witness.speed;
    this.things = [];
    const layout = scene.kind === 'room' ? this.layRoom(scene.room) : this.layRoof(scene);
    this.lastHazardX = Math.max(
      this.lastHazardX,
      ...this.things.filter(isHazard).map(({ x }) => x),
      ...spikeRowsOf(layout.grid).map(({ x }) => layout.x + x),
    );
    return {
      ...layout,
      serial: this.serial++,
      things: this.things,
      district,
      arrivalSpeed,
      speed: witness.speed,
      ...(this.director.wayHome && { wayHome: this.director.wayHome(tick, witness.tick) }),
    };
  }

  /** The presses of the proven line over the platforms made since the last call. */
  takePresses(): Press[] {
    return this.witness.takePresses();
  }

  private get chances(): Pacing['chances'] {
    return { ...this.pacing.chances, ...this.director.mix?.chances };
  }

  private layRoof(scene: Exclude<Scene, { kind: 'room' }>): Layout {
    const { witness, director, random, rules, left } = this;
    const entry = { x: witness.x, y: witness.y };
    const roof = new Roof(rules, random, witness, left);
    let surface = Tile.Solid;
    if (scene.kind === 'speedUp') {
      witness.speedUp(witness.speed, speedOfTier(rules, director.tier));
    } else if (scene.kind === 'home') {
      this.things.push(makeThing('home', left, witness.y));
      witness.tick = witness.tickAt(left + HOME_WIDTH);
    } else if (scene.kind === 'hazards') {
      this.addHazards(roof, scene.lesson);
    } else if (director.known.has('girder') && random.chance(this.chances.girder)) {
      surface = Tile.OneWay;
    }
    this.things.push(...roof.things);
    const endColumn = this.leave(left, scene);
    const grid = roof.grid(endColumn, surface);
    return {
      x: left,
      y: entry.y - ROOF_ROW * TILE,
      grid,
      firstColumn: 0,
      endColumn,
      entry,
      room: null,
    };
  }

  private addHazards(roof: Roof, lesson: Lesson | undefined): void {
    const { witness, random } = this;
    const { known, mix } = this.director;
    // A lesson is taught on the plainest hazard.
    const kinds = lesson
      ? LESSON_HAZARDS
      : (mix ?? this.pacing).roofHazards.filter((kind) => known.has(kind));
    // What flies in needs a long approach, which an earlier hop on the same roof fills.
    const waiting = kinds.filter((kind) => !HAZARDS[kind].approach);
    const most = witness.now('mostHops');
    const count = lesson ? most : random.between(1, most);
    for (let hop = 0; hop < count; hop++) {
      this.rest();
      const meeting = roof.addHazard(
        random.pick(hop === 0 && waiting.length > 0 ? waiting : kinds),
      );
      if (lesson && hop === 0) this.teach(lesson, meeting);
    }
  }

  /** The room's first roof is drawn out backward to take the landing, and its last one forward. */
  private layRoom({ name, area, proofs, setPiece }: Room): Layout {
    const { witness } = this;
    const { grid, start, finish } = area;
    const leadColumns = Math.max(0, Math.ceil((witness.x - start.x - this.left) / TILE));
    // The room starts exactly where the hero is on some tick, as it does when it is proved.
    const startTick = witness.tickAt(this.left + leadColumns * TILE + start.x);
    const entry = { x: witness.xAt(startTick), y: witness.y };
    const x = entry.x - start.x;
    const y = entry.y - start.y;

    this.things.push(...area.things.map((thing) => ({ ...thing, x: x + thing.x, y: y + thing.y })));
    witness.press(proofs[this.director.tier] ?? [], startTick);
    witness.tick = startTick + Math.ceil((finish.x - start.x) / witness.speed);
    witness.y = y + finish.y;
    return {
      x,
      y,
      grid,
      firstColumn: 0 - leadColumns,
      endColumn: this.leave(x, { kind: 'room' }),
      entry,
      room: name,
      ...(setPiece && { setPiece }),
    };
  }

  /** Ends the platform whose column 0 is at `x` with a gap, and returns the column that it ends at. */
  private leave(x: number, beat: Exit): number {
    const { witness, random, rules } = this;
    const { lesson } = beat;
    const slack = witness.now('slack');
    if (beat.kind !== 'step') this.rest();
    const endColumn = Math.ceil((witness.xAt(witness.tick + runUpTicks(slack)) - x) / TILE);
    const gap = this.chooseGap(x + endColumn * TILE, beat, slack);

    if (gap) {
      const isTaught = lesson !== undefined && lesson !== 'graze';
      if (isTaught) this.teach(lesson, gap.start);
      if (isTaught || random.chance(this.chances.fishArc))
        this.things.push(...fishAlong(rules, witness, gap));
      const hasDrone =
        !lesson && this.director.known.has('drone') && random.chance(this.chances.gapDrone);
      const drone = hasDrone ? droneUnder(rules, witness, gap) : null;
      if (drone) this.things.push(drone);
      witness.fly(gap.flight, gap.start, gap.rise);
    } else {
      // Under rules that allow no jump worth a gap, the roofs join.
      witness.tick = witness.tickAt(x + endColumn * TILE) + 1;
    }
    this.left = gap?.right ?? x + endColumn * TILE;
    return endColumn;
  }

  private chooseGap(edge: number, planned: Exit, slack: number): Gap | null {
    const { witness, random, rules } = this;
    const { tick, y } = witness;
    const { singleJumpTicks, doubleJumpExtraRise, heightStep, heightBound } = this.pacing;
    const { full, double } = flightsOf(rules);
    const mayNeedTwo = tick >= singleJumpTicks && random.chance(witness.now('doublePercent'));
    const isDouble = planned.jump ? planned.jump === 'double' : mayNeedTwo;

    const relief = (this.director.mix?.reliefPercent ?? FULL_RELIEF) / FULL_RELIEF;
    const mostRise = witness.now('mostRise') * relief + (isDouble ? doubleJumpExtraRise : 0);
    const usual = [-witness.now('mostDrop') * relief, mostRise] as const;
    const [least, most] = this.director.riseFrom?.(y, mostRise) ?? usual;
    const steps = random.between(Math.ceil(least / heightStep), Math.floor(most / heightStep));
    // A set piece may have ended beyond the bound, which then only stops the roofs going further.
    const rise = clamp(
      planned.rise ?? steps * heightStep,
      Math.min(y - heightBound, 0),
      Math.max(y + heightBound, 0),
    );
    const wanted = { rise, slack };

    const single = fitGap(rules, witness, full, edge, wanted);
    if (!isDouble) return single;
    if (tick >= singleJumpTicks) return fitGap(rules, witness, double, edge, wanted) ?? single;
    // The air jump is taught where one jump would also do: the fish go high, the gap stays short.
    return single && (withAirJump(rules, witness, single, double) ?? single);
  }

  private rest(): void {
    const { witness } = this;
    witness.tick += this.random.between(witness.now('leastRest'), witness.now('mostRest'));
  }

  private teach(lesson: Lesson, tick: number): void {
    const { witness } = this;
    this.things.push(
      makeThing('lesson', witness.xAt(tick - this.pacing.lessonLeadTicks), witness.y, {
        text: lesson,
      }),
    );
  }
}
