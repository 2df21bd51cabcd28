// A program written against release 1, which knows of no other rules and does no set-up. What it
// gets was recorded on that release. If this fails, mend the code, never the call or the digest.

import { advise } from '../../src/core/coach/advise';
import { safeSpotBefore } from '../../src/core/coach/rewind';
import { allStages, stageOf } from '../../src/core/courses/campaign';
import { dailyCourse, dailySeed, dayAt, startOfDay } from '../../src/core/courses/daily';
import { Director } from '../../src/core/courses/endless/director';
import { elementsOf } from '../../src/core/courses/endless/elements';
import { EndlessCourse, provenLine } from '../../src/core/courses/endless/endless-course';
import { flightsOf } from '../../src/core/courses/endless/flight';
import { droneUnder, fishAlong, fitGap } from '../../src/core/courses/endless/gap';
import { along, CURVES, firstTierWith, tierAt } from '../../src/core/courses/endless/pacing';
import { bobbingDrone, Roof } from '../../src/core/courses/endless/roof';
import { allRooms } from '../../src/core/courses/endless/rooms';
import { Witness } from '../../src/core/courses/endless/witness';
import { LevelCourse } from '../../src/core/courses/level-course';
import { blankSketch, copyOfStage } from '../../src/core/editing/blanks';
import { readLevel } from '../../src/core/level/read-level';
import { makeThing } from '../../src/core/level/things';
import { isFooting, isMasonry, isMedium, tileBeyondEdge } from '../../src/core/level/tiles';
import { writeLevel } from '../../src/core/level/write-level';
import { emptyBox } from '../../src/core/physics/box';
import { range } from '../../src/core/physics/numbers';
import { bestRunOf } from '../../src/core/progress/best-run';
import { isAssists, listOf, shape, wholeNumber } from '../../src/core/progress/checks';
import { creditRun } from '../../src/core/progress/credit';
import { isDraft } from '../../src/core/progress/drafts';
import { featsOf } from '../../src/core/progress/feats';
import { NEW_SAVE } from '../../src/core/progress/save';
import { NO_ASSISTS } from '../../src/core/progress/settings';
import { isStoredGhost, isStoredRun, packRun } from '../../src/core/progress/stored-runs';
import { proveEndless, proveLevel } from '../../src/core/prover/prove';
import { readLink, writeLink } from '../../src/core/replay/link';
import { packText, unpackText } from '../../src/core/replay/packed-text';
import type { Recording } from '../../src/core/replay/recording';
import { beginRun, courseOf, replay } from '../../src/core/replay/replay';
import { Random } from '../../src/core/rules/random';
import { RULES } from '../../src/core/rules/rules';
import { TILE } from '../../src/core/rules/units';
import type { Course } from '../../src/core/sim/course';
import { findHitBox, isHazard, isHeadingLeft, ventPhase } from '../../src/core/sim/hazards';
import { Run } from '../../src/core/sim/run';
import type { RunState } from '../../src/core/sim/run-state';
import { nameOfSymbol, PALETTE } from '../../src/core/tiled/palette';
import { digestOf, measureArea, measureLevel } from '../golden/measures';

const HAZARDS = ['spikes', 'rat', 'drone', 'crow', 'vent'] as const;
const ENDLESS = { kind: 'endless', seed: 5, metres: null } as const;

function endOf({ outcome, tick, metres, score, hits, hearts }: RunState) {
  return [outcome, tick, metres, score, hits, hearts];
}

function idle(course: Course) {
  return [course.rules.id, endOf(new Run(course).play([]))];
}

function witnessAtSpeed() {
  const witness = new Witness(RULES);
  witness.speedUp(RULES.tierSpeeds[1]!, RULES.tierSpeeds[1]!);
  return witness;
}

/** The proven line of seed 5 for 150 m, and then a fall. */
function recording(): Recording {
  const { presses } = proveEndless(ENDLESS.seed, 150);
  const { tick: ticks } = new Run(new EndlessCourse(ENDLESS.seed)).play(presses);
  return {
    rules: 1,
    course: ENDLESS,
    checkpoint: 0,
    presses,
    turns: null,
    ticks,
    assists: NO_ASSISTS,
  };
}

// Many are passed straight to `map`, which hands them an index that must not be taken for rules.
const CALLS: Record<string, () => unknown> = {
  levels: () =>
    [1, 12, 20]
      .map(stageOf)
      .map(({ text }) => text)
      .map(readLevel)
      .map(measureLevel),
  stages: () =>
    allStages()
      .slice(0, 20)
      .map(({ number, fish, level }) => [number, fish, level.medalScore]),
  sketches: () => [blankSketch('New'), copyOfStage(stageOf(1).text)].map(writeLevel)[0],
  courses: () =>
    [ENDLESS, { kind: 'daily', day: 20_000 } as const, { kind: 'stage', number: 3 } as const]
      .map(courseOf)
      .concat(new EndlessCourse(9), new LevelCourse(stageOf(2).level, 2))
      .map(idle),
  otherNumbers: () => {
    const rules = { ...RULES, gravity: 3 * 48 };
    const course = new EndlessCourse(3, { rules, rooms: [], metres: 300 });
    return endOf(new Run(course).play(provenLine(3, { rules, rooms: [] })));
  },
  daily: () => [
    [0, 20_000].map(dailySeed),
    [startOfDay(20_000) - 1, startOfDay(20_000)].map(dayAt),
    [20_000, 20_001].map(dailyCourse).map((course) => {
      const end = new Run(course).play(provenLine(course.seed));
      return [course.targetScore, endOf(end)];
    }),
  ],
  pacing: () => {
    const ticks = range(0, 40).map((step) => step * 500);
    const firstTiers = allRooms()
      .map(({ area }) => area)
      .map(elementsOf)
      .map(firstTierWith);
    return [ticks.map(tierAt), ticks.map((tick) => along(CURVES.slack, tick)), firstTiers];
  },
  rooms: () => allRooms().map(({ name, area, proofs }) => [name, measureArea(area), proofs]),
  director: () => {
    const director = new Director(allRooms(), new Random(4));
    return range(0, 120).map((beat) => {
      const next = director.next(beat * 150, 0, 0);
      return next.kind === 'room' ? next.room.name : next.kind;
    });
  },
  roof: () => {
    const roof = new Roof(RULES, new Random(2), witnessAtSpeed(), 0);
    const meetings = HAZARDS.map((kind) => roof.addHazard(kind));
    return [meetings, roof.things.map(({ kind, x, y }) => [kind, x, y])];
  },
  gap: () => {
    const witness = witnessAtSpeed();
    const gap = fitGap(RULES, witness, flightsOf(RULES).full, 20 * TILE, { rise: 0, slack: 2 })!;
    const things = [...fishAlong(RULES, witness, gap), droneUnder(RULES, witness, gap)];
    return [gap.right, things.map((thing) => thing && [thing.kind, thing.x, thing.y])];
  },
  hazards: () =>
    [
      ...[...HAZARDS, 'fish' as const].map((kind) => makeThing(kind, 0, 0, { to: TILE })),
      bobbingDrone(RULES, 0, 0),
    ].map((thing) =>
      [-100, 0, 70].map((clock) => {
        const box = emptyBox();
        const hurts = findHitBox(RULES, thing, clock, TILE, box);
        const moods = [ventPhase(RULES, thing, clock), isHeadingLeft(RULES, thing, clock)];
        return [isHazard(thing), hurts, box, moods];
      }),
    ),
  tiles: () =>
    range(0, 14).map((tile) => [
      [isMasonry, isFooting, isMedium].map((is) => is(tile)),
      [tileBeyondEdge(tile, true), tileBeyondEdge(tile, false)],
    ]),
  palette: () => [PALETTE.slice(0, 28), [...'#!:r'].map(nameOfSymbol)],
  proofs: () => [proveEndless(7, 400), proveLevel(new LevelCourse(stageOf(1).level)).verdict],
  replays: () => {
    const { course, checkpoint, turns } = recording();
    const link = writeLink(recording(), '');
    const begun = beginRun({ course, checkpoint, turns });
    const ends = [replay(recording()), readLink(link).run, begun].map(({ state }) => endOf(state));
    return [link, ends, begun.course.rules.id];
  },
  coach: () => {
    const { hero } = replay(recording()).state;
    const spot = safeSpotBefore(courseOf(ENDLESS), provenLine(5), { area: 0, x: hero.x });
    return [spot, advise(recording()) !== null];
  },
  credit: () => {
    const { save } = creditRun(NEW_SAVE, recording());
    const { score, fish, grazes, jumps } = featsOf(recording());
    return [score, fish, grazes, jumps, save.figures.metres, bestRunOf(save, ENDLESS)?.ticks];
  },
  checks: () => [
    [NO_ASSISTS, { speedPercent: 10, autoHold: false }, null].map(isAssists),
    [{ n: [1, 2] }, { n: [0] }, []].map(shape({ n: listOf(wholeNumber(1)) })),
    [{ id: 1, text: '', run: null }, { id: 1 }].map(isDraft),
    [packRun(recording()), recording()].map(isStoredRun),
    [0, 1].map((checkpoint) => isStoredGhost(packRun({ ...recording(), checkpoint }))),
    ['\uFEFFtext', ''].map(packText).map(unpackText),
  ],
};

const DIGESTS: Record<string, string> = {
  levels: 'e15e0d2171bf145c',
  stages: '6e63c7e680ece1d9',
  sketches: 'e5762ef8deba9b5c',
  courses: '6c3816c9b955d887',
  otherNumbers: '51591b3bef8d6e18',
  daily: '14116c0f2c40fe44',
  pacing: '7f8dd94980347f30',
  rooms: 'e71535345bed9004',
  director: 'd91e38d3b6c184a7',
  roof: 'af9a63d898641d34',
  gap: 'ecbef74345b193be',
  hazards: '1676bce8e28ca34d',
  tiles: '3457cc0fbd0ef6dc',
  palette: '9cf0a1b485f44d79',
  proofs: '203cf2267bee0c36',
  replays: '060fa0b77ed24081',
  coach: '8fc9f319fd56f4f2',
  credit: '392fd5fc323105f1',
  checks: '831c901daf2141b2',
};

test.each(Object.keys(CALLS))('%s', (name) => {
  expect(digestOf(CALLS[name]!())).toBe(DIGESTS[name]);
});
