// The rooms of rules 2, each by itself.

import { highKey, readProofs, readRoom, roomFiles2 } from '../../scripts/rooms/room-files';
import {
  hasHighRoad,
  HIGH_MARGIN,
  highChallenge,
  prizesMissed,
  roomChallenge,
} from '../../scripts/rooms/room-rules';
import { SET_PIECES } from '../../src/core/content/set-pieces';
import { belongsIn } from '../../src/core/courses/endless/night-director';
import { allRooms, type Room } from '../../src/core/courses/endless/rooms';
import { LevelCourse } from '../../src/core/courses/level-course';
import { DISTRICTS } from '../../src/core/level/districts';
import type { Point } from '../../src/core/physics/box';
import { range } from '../../src/core/physics/numbers';
import { checkProof } from '../../src/core/prover/check-proof';
import { searchEveryTick } from '../../src/core/prover/search-every-tick';
import { Trial } from '../../src/core/prover/trial';
import { RULES, speedOfTier, TIER_COUNT } from '../../src/core/rules/rules';
import { TICKS_PER_SECOND, TILE } from '../../src/core/rules/units';
import { RULESET_2 } from '../../src/core/rulesets/v2';
import type { Jump } from '../../src/core/sim/input';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import type { RunState } from '../../src/core/sim/run-state';
import { sweep } from '../support/sweep';

const { rules } = RULESET_2;
const nights = RULESET_2.pacing.nights!;
const rooms = allRooms({ ruleset: RULESET_2 });
const sources = roomFiles2().map((file) => ({ name: file.name, file, level: readRoom(file) }));
const roads = sources
  .filter(({ level }) => hasHighRoad(level))
  .flatMap((source) => source.level.tiers.map((tier) => ({ ...source, tier })));

function roomNamed(name: string) {
  return rooms.find((room) => room.name === name)!;
}

function secondsThrough({ area }: Room, tier: number) {
  return (area.finish.x - area.start.x) / speedOfTier(rules, tier) / TICKS_PER_SECOND;
}

test.each(sources)('$name is shipped whole, with safe lines that need no claw', (source) => {
  const { pace, tiers, areas } = source.level;
  const { level, area, proofs } = roomNamed(source.name);
  expect({ ...level, area }).toEqual({ pace, tiers, area: areas[0] });
  for (const numbers of [rules, RULES]) {
    const holds = (tier: number) =>
      checkProof(roomChallenge(source.level, tier, numbers), proofs[tier]!);
    expect(tiers.filter(holds)).toEqual(tiers);
  }
});

describe.each(DISTRICTS)('%s', (district) => {
  const hasOwnElement = ({ elements }: Room) =>
    nights.districts[district].elements.some((element) => elements.has(element));

  test.each(range(1, TIER_COUNT))('has a choice of rooms at speed %i', (tier) => {
    const night = Math.floor(nights.tiers.indexOf(tier) / DISTRICTS.length) + 1;
    const wanted =
      night === 1 ? { rest: 4, build: 5, road: 5 } : { rest: 2, build: 4, peak: 3, road: 5 };
    const here = rooms.filter(
      (room) =>
        !room.setPiece &&
        room.level.tiers.includes(tier) &&
        belongsIn(room, nights, district, night),
    );
    const lacking = Object.entries(wanted).filter(([kind, least]) => {
      const choice = here.filter((room) => (room.hasHighRoad ? 'road' : room.level.pace) === kind);
      const leastOwn = kind === 'road' ? 1 : least / 2;
      return choice.length < least || choice.filter(hasOwnElement).length < leastOwn;
    });
    expect(lacking).toEqual([]);
  });

  test('has five short openers, each with an element of its own', () => {
    const openers = nights.openers[district].map(roomNamed);
    expect(new Set(openers).size).toBe(5);
    for (const room of openers) {
      expect([room.name, hasOwnElement(room), room.level.tiers[0]]).toEqual([room.name, true, 1]);
      expect(secondsThrough(room, 1)).toBeGreaterThanOrEqual(4);
      expect(secondsThrough(room, 1)).toBeLessThanOrEqual(6);
    }
  });
});

test.each(SET_PIECES)('the %s has three layouts of 8 to 15 s at every speed', (name) => {
  const layouts = rooms.filter(({ setPiece }) => setPiece === name);
  expect(layouts.length).toBeGreaterThanOrEqual(3);
  for (const room of layouts) {
    expect([room.name, room.level.tiers, room.hasHighRoad]).toEqual([
      room.name,
      [1, 2, 3, 4],
      true,
    ]);
    expect(secondsThrough(room, TIER_COUNT)).toBeGreaterThanOrEqual(8);
    expect(secondsThrough(room, 1)).toBeLessThanOrEqual(15);
  }
});

function endingAt({ level, tier }: (typeof roads)[number], finish: Point) {
  return new LevelCourse({ ...level, areas: [{ ...level.areas[0], finish }] }, tier, rules);
}

test.each(roads)('$name has a high line at speed $tier, worth far more', (road) => {
  const { file, level, tier } = road;
  const { [tier]: safe, [highKey(tier)]: high } = readProofs(file);
  const challenge = highChallenge(level, tier, rules);
  expect(checkProof(challenge, high!, HIGH_MARGIN)).toBe(true);
  expect(prizesMissed(challenge, high!)).toBe(0);
  expect(prizesMissed(challenge, safe!)).toBe(challenge.gates!.length);

  // After the road, what either line scores is chance.
  const last = challenge.gates!.at(-1)!;
  const roadOnly = endingAt(road, { ...level.areas[0].finish, x: last.x + TILE });
  const scoreOf = (line: readonly Press[]) => new Run(roadOnly).play(line).score;
  // In a set piece, both lines have scored on the way there.
  const times = roomNamed(file.name).setPiece ? 1 : 2;
  expect(scoreOf(high!)).toBeGreaterThan(times * scoreOf(safe!));
});

/** Spends no air jump that a near miss gave back. */
class PlainTrial extends Trial {
  override step(state: RunState, jump: Jump) {
    return super.step(state, jump) && !state.hero.usedEarnedJump;
  }
}

/** Tries every input on every tick, as far as the first gate, moved down by `drop`. */
function searchPlainly(road: (typeof roads)[number], drop = 0) {
  const { x, y } = highChallenge(road.level, road.tier, rules).gates![0]!;
  const course = endingAt(road, { x, y });
  return searchEveryTick(new PlainTrial({ course, gates: [{ x, y: y + drop }] }), Infinity);
}

const roadOf = (wanted: string) => roads.find(({ name, tier }) => name === wanted && tier === 2)!;

// Each search takes a quarter of a minute, and those of the longer roads several times that.
sweep({ sample: [], full: ['water-tower'] }, (names) => {
  for (const name of names)
    test(`the first gate of ${name} needs an earned jump, though one a tile lower would not`, () => {
      expect(searchPlainly(roadOf(name))).toBe('impossible');
      expect(searchPlainly(roadOf(name), TILE)).toBeInstanceOf(Array);
    });
});
