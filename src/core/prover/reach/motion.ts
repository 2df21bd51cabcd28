// All of a hero's state but its place. Each exists once and remembers what it turns into, and the
// flight itself comes from stepping the real hero through empty space.

import { Tile } from '../../level/tiles';
import type { Rules } from '../../rules/rules';
import { Hero } from '../../sim/hero';
import { Jump, RUNNING } from '../../sim/input';
import type { Surroundings } from '../../sim/surroundings';

/** One tick in the open: how far down it goes, and what it is afterwards. */
export interface Flight {
  readonly drop: number;
  readonly motion: Motion;
}

function land(footing: Tile): (hero: Hero, rules: Rules) => void {
  return (hero, rules) => {
    const { medium, grounded, umbrella } = hero;
    hero.copyFrom(Hero.standingAt(rules, hero, 0));
    Object.assign(hero, { footing, medium, umbrella: umbrella && grounded });
  };
}

const CHANGES = {
  land: land(Tile.Solid),
  landOnSpring: land(Tile.Spring),
  landOnCable: land(Tile.Cable),
  bump: (hero: Hero) => Object.assign(hero, { vy: 0, holding: false, liftLeft: 0, holdLeft: 0 }),
  spring: (hero: Hero, rules: Rules) => hero.launch(rules, rules.springSpeed),
  stomp: (hero: Hero, rules: Rules) => hero.launch(rules, rules.stompSpeed),
  graze: (hero: Hero, rules: Rules) => hero.earnAirJump(rules),
  takeUmbrella: (hero: Hero, rules: Rules) => hero.takeUmbrella(rules),
  leave: (hero: Hero) => (hero.medium = Tile.Empty),
  blowUp: (hero: Hero) => (hero.medium = Tile.WindUp),
  blowDown: (hero: Hero) => (hero.medium = Tile.WindDown),
  swim: (hero: Hero, { airJumps }: Rules) =>
    Object.assign(hero, { medium: Tile.Water, airJumps, umbrella: false }),
};
type Change = keyof typeof CHANGES;

/** The media that move a running hero. */
export const MEDIA: ReadonlyMap<Tile, Change> = new Map([
  [Tile.Water, 'swim'],
  [Tile.WindUp, 'blowUp'],
  [Tile.WindDown, 'blowDown'],
]);

export class Motion {
  private mostRise: number | undefined;
  private known: Flight[] | undefined;
  private readonly changed = new Map<Change, Motion>();

  constructor(
    private readonly table: MotionTable,
    readonly id: number,
    readonly hero: Readonly<Hero>,
  ) {}

  /** One for each input that leads somewhere else. The first is with the jump up. */
  get flights(): readonly Flight[] {
    return (this.known ??= [Jump.Released, Jump.Held, Jump.Pressed]
      .map((jump) => this.fly(jump))
      .filter(({ motion }, at, all) => all.findIndex((other) => other.motion === motion) === at));
  }

  /** The most that it can rise from here with nothing to help it. */
  get rise(): number {
    if (this.mostRise !== undefined) return this.mostRise;
    // Only a fall comes back to the same motion, and falling first gains nothing.
    this.mostRise = 0;
    const rises = this.flights.map(({ drop, motion }) => motion.rise - drop);
    return (this.mostRise = Math.max(0, ...rises));
  }

  after(change: Change): Motion {
    return this.changed.get(change) ?? this.learn(change);
  }

  within(medium: Tile): Motion {
    if (medium === Tile.Empty && this.hero.medium === Tile.Empty) return this;
    return this.after(MEDIA.get(medium) ?? 'leave');
  }

  private learn(change: Change): Motion {
    const hero = new Hero().copyFrom(this.hero as Hero);
    CHANGES[change](hero, this.table.rules);
    const motion = this.table.motionOf(hero);
    this.changed.set(change, motion);
    return motion;
  }

  private fly(jump: Jump): Flight {
    const hero = new Hero().copyFrom(this.hero as Hero);
    hero.step(RUNNING[jump], this.table.space);
    return { drop: hero.y, motion: this.table.motionOf(hero) };
  }
}

/** Each field of a motion but its speed is less than this. */
const FIELD_RANGE = 32;

const tables = new WeakMap<Rules, MotionTable>();

export class MotionTable {
  readonly space: Surroundings;
  readonly standing: Motion;
  private readonly motions = new Map<number, Motion>();
  private every: readonly Motion[] | undefined;

  private constructor(readonly rules: Rules) {
    this.space = {
      rules,
      steering: false,
      speed: 0,
      blocksInPath: () => [],
      mediumAt: () => Tile.Empty,
      tell: () => undefined,
    };
    this.standing = this.motionOf(Hero.standingAt(rules, { x: 0, y: 0 }, 0));
  }

  static of(rules: Rules): MotionTable {
    const table = tables.get(rules) ?? new MotionTable(rules);
    tables.set(rules, table);
    return table;
  }

  /** A press that waits in the jump buffer does what a later press does, so none is kept. */
  motionOf(hero: Hero): Motion {
    const { vy, footing, medium, airJumps, holding, liftLeft, holdLeft, graceLeft, umbrella } =
      hero;
    const fields = [footing, medium, airJumps, +holding, liftLeft, holdLeft, graceLeft, +umbrella];
    const key = fields.reduce((code, field) => code * FIELD_RANGE + field, vy);
    let motion = this.motions.get(key);
    if (motion) return motion;
    const own = { vy, footing, medium, airJumps, holding, liftLeft, holdLeft, graceLeft, umbrella };
    motion = new Motion(this, this.motions.size, Object.assign(new Hero(), own));
    this.motions.set(key, motion);
    return motion;
  }

  /** Every motion that anything in any level could leave a hero in, off a cable. */
  get all(): readonly Motion[] {
    if (this.every) return this.every;
    const found = new Set([this.standing]);
    for (const motion of found) {
      for (const flight of motion.flights) found.add(flight.motion);
      for (const medium of MEDIA.keys()) found.add(motion.within(medium));
      for (const change of ['land', 'bump', 'spring', 'stomp', 'graze', 'takeUmbrella'] as const)
        found.add(motion.after(change));
    }
    return (this.every = [...found]);
  }
}
