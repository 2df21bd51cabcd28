import { roomChallenge } from '../../scripts/rooms/room-rules';
import { EndlessCourse } from '../../src/core/courses/endless/endless-course';
import { allRooms } from '../../src/core/courses/endless/rooms';
import { PACES } from '../../src/core/level/level';
import { range } from '../../src/core/physics/numbers';
import { checkProof } from '../../src/core/prover/check-proof';
import { RULES, TIER_COUNT } from '../../src/core/rules/rules';
import { RULESET_1 } from '../../src/core/rulesets/v1';
import { RUNNING } from '../../src/core/sim/input';
import { Run } from '../../src/core/sim/run';
import { checkJoins, entryOf, levelOfRoom, stretchesOf } from '../support/endless';
import { sweep } from '../support/sweep';

const rooms = allRooms();

test('there are at least 40 rooms, with a choice of each pace at every speed', () => {
  expect(rooms.length).toBeGreaterThanOrEqual(40);
  for (const tier of range(1, TIER_COUNT)) {
    for (const pace of PACES) {
      const choice = rooms.filter(({ level }) => level.pace === pace && level.tiers.includes(tier));
      expect(choice.length).toBeGreaterThanOrEqual(3);
    }
  }
});

test.each(rooms)(
  '$name has a stored proof that holds at each of its speeds',
  ({ name, proofs }) => {
    const level = levelOfRoom(name);
    const unproved = level.tiers.filter(
      (tier) => !checkProof(roomChallenge(level, tier), proofs[tier]!),
    );
    expect(unproved).toEqual([]);
  },
);

const TOURS = {
  sample: { seeds: [1], mustMeet: [] },
  full: { seeds: range(1, 60), mustMeet: rooms },
};

sweep(TOURS, ({ seeds, mustMeet }) => {
  test('each room, at each speed that it turns up at, is fair from the roof before to the one after', () => {
    const { met, unfair } = checkJoins(RULESET_1, seeds, 6000);
    expect(unfair).toEqual([]);
    expect(met.size).toBeGreaterThan(0);
    const topSpeed = RULES.tierSpeeds.at(-1);
    const neverMet = mustMeet.filter(
      ({ name, level }) => level.tiers.includes(TIER_COUNT) && !met.has(`${name} at ${topSpeed}`),
    );
    expect(neverMet.map(({ name }) => name)).toEqual([]);
  });
});

test('a hero that a hit has put out of step enters a room exactly as its proof expects', () => {
  const room = stretchesOf(1, 400).find(({ plan }) => plan.room !== null)!;
  const { entry, speed } = room.plan;
  for (const offStep of [1, speed / 2, speed - 1]) {
    const run = new Run(new EndlessCourse(1), { from: { ...entryOf(room), x: entry.x - offStep } });
    run.step(RUNNING[0]);
    expect(run.state.hero).toMatchObject({ x: entry.x, vx: speed });
  }
});
