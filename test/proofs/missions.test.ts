// Under each set of rules, every mission on offer can be completed, and none by doing nothing.

import { bestLine, bold, hungry, type Taste } from '../../scripts/bots/best-line';
import { readLines, readMedalLines, stageFiles } from '../../scripts/stages/stage-files';
import type { CourseId } from '../../src/core/courses/course-id';
import { provenLine } from '../../src/core/courses/endless/endless-course';
import { range } from '../../src/core/physics/numbers';
import { creditRun } from '../../src/core/progress/credit';
import { featsOf, type Feats } from '../../src/core/progress/feats';
import { missionsUnder } from '../../src/core/progress/mission-lists';
import {
  activeMissions,
  MISSIONS,
  missionsAfter,
  missionTotal,
  type Mission,
} from '../../src/core/progress/missions';
import { NEW_SAVE, readSave, writeSave, type Save } from '../../src/core/progress/save';
import { REQUIREMENTS } from '../../src/core/progress/unlocks';
import type { Recording } from '../../src/core/replay/recording';
import { beginRun } from '../../src/core/replay/replay';
import { Random } from '../../src/core/rules/random';
import { seconds } from '../../src/core/rules/units';
import type { Ruleset } from '../../src/core/rulesets/ruleset';
import { RULESETS } from '../../src/core/rulesets/table';
import { RULESET_1 } from '../../src/core/rulesets/v1';
import { RULESET_2 } from '../../src/core/rulesets/v2';
import { Jump, RUNNING } from '../../src/core/sim/input';
import { PressPlayer, type Press } from '../../src/core/sim/presses';
import { pressesFor, shifted } from '../support/endless';
import { sweep } from '../support/sweep';
import { daily, endless, recorded, stage } from '../core/progress/runs';

const UNDER_TWO = { ruleset: RULESET_2 };
const firstStage = readLines(stageFiles()[0]!);
const EACH_RULESET = RULESETS.map((ruleset) => [ruleset.rules.id, ruleset] as const);

function botRun(course: CourseId, taste: Taste, rules = 1, untilTick = Infinity): Recording {
  const idle = recorded(course, [], { rules });
  const { presses, state } = bestLine(beginRun(idle), taste, untilTick)!;
  return { ...idle, presses, ticks: state.tick };
}

/** Plays sloppily until a wall takes its second heart, and then boldly. */
function comeback(ticks: number): Recording {
  for (let seed = 1; seed < 1000; seed++) {
    const run = beginRun(recorded(endless(seed)));
    const { state } = run;
    const sloppy = shifted(pressesFor(seed, 200), 15, new Random(seed));
    const player = new PressPlayer(sloppy);
    while (state.outcome === 'running' && state.hearts > 1)
      run.step(RUNNING[player.jumpAt(state.tick)]);
    const made = sloppy
      .filter(([down]) => down < state.tick)
      .map(([down, up]): Press => [down, Math.min(up, state.tick)]);
    const line =
      state.outcome === 'running' && state.lastHarm === 'wall' && bestLine(run, bold, ticks);
    if (line) return recorded(endless(seed), [...made, ...line.presses], { ticks });
  }
  throw new Error('No seed has such a run.');
}

/** Sets out, in each of several stretches, to use an air jump that a graze has given back. */
function thirdJumps(stretches: number, seed = 1): Recording {
  const run = beginRun(recorded(endless(seed)));
  const taste: Taste = ({ hero }) =>
    4 * Number(hero.usedEarnedJump) + 2 * Number(hero.airJumpEarned) + Number(hero.graceLeft > 0);
  const presses: Press[] = [];
  for (let stretch = 1; stretch <= stretches; stretch++) {
    const line = bestLine(run, taste, seconds(17) * stretch);
    // The stretch before can end in a fall that nothing saves.
    if (!line) return thirdJumps(stretches, seed + 1);
    presses.push(...line.presses);
    run.state = line.state;
    run.state.hero.usedEarnedJump = false;
  }
  return recorded(endless(seed), presses, { ticks: run.state.tick });
}

/** Bold, and goes out of its way for what the loop's missions count. */
const greedy: Taste = (state, rules) => {
  const { smashes, prizes, stomps } = state.tally!;
  return bold(state, rules) + 1000 * (smashes + prizes + stomps);
};

/** Under rules 2: does nothing until it is down to its last heart, and then plays on unhurt. */
function lastHeartRun(seed: number): Recording {
  const idle = recorded(endless(seed), [], { rules: 2 });
  const run = beginRun(idle);
  const { state } = run;
  while (state.outcome === 'running' && (state.hearts > 1 || state.fling))
    run.step(RUNNING[Jump.Released]);
  const line = bestLine(run, hungry, state.tick + seconds(60));
  return line ? { ...idle, presses: line.presses, ticks: line.state.tick } : idle;
}

/** Courses change with their rooms, so each kind of run is tried on one seed after another. */
function* runsUnderTwo(boldSeconds: number): Generator<Recording> {
  yield recorded(stage(1), readMedalLines(RULESET_2)[1], { rules: 2 });
  yield recorded(stage(1), firstStage.fish, { rules: 2 });
  for (const seed of range(1, 6)) {
    const ticks = seconds(400);
    const presses: Press[] = [];
    for (const press of provenLine(seed, UNDER_TWO)) {
      if (press[0] > ticks) break;
      presses.push(press);
    }
    yield recorded(endless(seed), presses, { rules: 2, ticks });
    yield botRun(daily(20_000 + seed), bold, 2);
    yield lastHeartRun(seed);
    yield botRun(endless(seed), greedy, 2, seconds(boldSeconds));
  }
}

function unmetBy(runs: readonly Feats[], missions: readonly Mission[]) {
  return missions
    .map(({ id, measure, goal }) => ({ id, goal, best: Math.max(...runs.map(measure)) }))
    .filter(({ best, goal }) => best < goal);
}

/** Has the runs complete whatever comes on offer, until nothing does. */
function completeInTurn(runs: readonly Feats[], ruleset: Ruleset) {
  const total = missionTotal(NEW_SAVE, { ruleset });
  let save = NEW_SAVE;
  for (let left = total; left > 0; left = total - save.missions.done.length) {
    const offered = activeMissions(save, { ruleset });
    expect(offered).toHaveLength(Math.min(3, left));
    const { measure, goal, id } = offered[0]!;
    const feats = runs.find((run) => measure(run) >= goal)!;
    save = { ...save, missions: missionsAfter(save, feats, { ruleset }) };
    expect(save.missions.done).toContain(id);
  }
  expect(activeMissions(save, { ruleset })).toEqual([]);
  expect(save.missions.progress).toEqual({});
}

function levelOf(map: string): CourseId {
  return { kind: 'level', text: `whisker level 1\nmap\n${map.replace(/^ +/gm, '')}`, tier: 1 };
}

const drawn = (map: string, presses: Press[] = [], rules = 1) =>
  featsOf(recorded(levelOf(map), presses, { rules }));

test('there are at least 36, with ids that can be stored and short texts, all different', () => {
  expect(MISSIONS.length).toBeGreaterThanOrEqual(36);
  expect(new Set(MISSIONS.map(({ id }) => id)).size).toBe(MISSIONS.length);
  expect(new Set(MISSIONS.map(({ text }) => text)).size).toBe(MISSIONS.length);
  expect(MISSIONS.filter(({ text }) => text.length > 48 || /graz/i.test(text))).toEqual([]);
  const progress = Object.fromEntries(MISSIONS.map(({ id }) => [id, 1]));
  const save = { ...NEW_SAVE, missions: { done: [], progress } };
  expect(readSave(writeSave(save))).toEqual(save);
});

test.each(EACH_RULESET)('under rules %d, goals rise within a kind', (_, ruleset) => {
  const missions = missionsUnder(ruleset);
  for (const [index, { measure, goal }] of missions.entries()) {
    const earlier = missions.slice(0, index).filter((other) => other.measure === measure);
    expect(earlier.filter((other) => other.goal >= goal)).toEqual([]);
  }
});

test('under rules 1, bots complete them all in turn, with only the first stage open', () => {
  const runs = [
    comeback(seconds(150)),
    thirdJumps(4),
    recorded(endless(2), pressesFor(2, 2100)),
    botRun(daily(20_000), bold),
    recorded(stage(1), firstStage.score),
    recorded(stage(1), firstStage.fish),
  ].map(featsOf);
  expect(unmetBy(runs, missionsUnder(RULESET_1))).toEqual([]);
  completeInTurn(runs, RULESET_1);
});

sweep(
  {
    sample: { boldSeconds: 100, tooLong: ['top-20', 'top-60'] },
    full: { boldSeconds: 400, tooLong: [] as string[] },
  },
  ({ boldSeconds, tooLong }) => {
    test('under rules 2, bots complete those on offer, with only the first stage open', () => {
      const missions = missionsUnder(RULESET_2).filter(({ id }) => !tooLong.includes(id));
      const runs: Feats[] = [];
      for (const run of runsUnderTwo(boldSeconds)) {
        runs.push(featsOf(run));
        if (unmetBy(runs, missions).length === 0) break;
      }
      expect(unmetBy(runs, missions)).toEqual([]);
      if (tooLong.length === 0) completeInTurn(runs, RULESET_2);
    });
  },
);

test.each(EACH_RULESET)('under rules %d, an idle run completes none', (rules, ruleset) => {
  const numbers = range(0, rules === 1 ? 59 : 14);
  // Under rules 1, a cat that walks off a ledge of the first stage drops through three fish.
  const stages = rules === 1 ? [] : [stage(1)];
  const runs = [...numbers.map(endless), ...numbers.map(daily), ...stages].map((course) =>
    featsOf(recorded(course, [], { rules })),
  );
  const isDone = ({ measure, goal }: Mission) => runs.some((run) => measure(run) >= goal);
  expect(missionsUnder(ruleset).filter(isDone)).toEqual([]);
});

test('one that is no longer offered counts if it was done, and no look needs it', () => {
  const offered = missionsUnder(RULESET_2).map(({ id }) => id);
  const retired = MISSIONS.map(({ id }) => id).filter((id) => !offered.includes(id));
  const withDone = (done: string[]): Save => ({ ...NEW_SAVE, missions: { done, progress: {} } });
  expect(missionTotal(NEW_SAVE, UNDER_TWO)).toBe(offered.length);
  expect(missionTotal(withDone(retired), UNDER_TWO)).toBe(MISSIONS.length);
  expect(activeMissions(withDone(offered), UNDER_TWO)).toEqual([]);

  const { progress, goal } = REQUIREMENTS.blossom!;
  expect(retired).not.toEqual([]);
  expect(progress(withDone(retired))).toBe(retired.length);
  expect(progress(withDone(offered))).toBeGreaterThanOrEqual(goal);
});

describe('progress', () => {
  const line = pressesFor(1, 700);
  const runFor = (save: Save, time: number) =>
    creditRun(save, recorded(endless(1), line, { ticks: seconds(time) }));

  test('is the best of one run, and never a sum', () => {
    const { save } = runFor(NEW_SAVE, 10);
    const { progress, id } = activeMissions(save)[0]!;
    expect([id, progress]).toEqual(['reach-150', save.figures.metres]);
    expect(runFor(runFor(save, 10).save, 5).save.missions).toEqual(save.missions);
  });

  test('is made only at the missions that were on offer', () => {
    const { save, news } = runFor(NEW_SAVE, 80);
    const offered = activeMissions(NEW_SAVE).map(({ id }) => id);
    expect(save.missions.done).toContain('reach-150');
    expect(news.missions.map(({ id }) => id)).toEqual(save.missions.done);
    expect(offered).toEqual(
      expect.arrayContaining([...save.missions.done, ...Object.keys(save.missions.progress)]),
    );
  });
});

describe('measures', () => {
  test('fish count as a flight only between landings', () => {
    const map = `
      ...ooo.........
      .@.......oooo.f
      ###############`;
    const feats = drawn(map, [[8, 11]]);
    expect(feats).toMatchObject({ fish: 7, flightFish: 3, jumps: 1, airJumps: 0 });
  });

  test('a hit ends an unhurt stretch, and an air jump a stretch without one', () => {
    const map = `.@${'.'.repeat(10)}^${'.'.repeat(30)}f\n${'#'.repeat(44)}`;
    const feats = drawn(map, [
      [240, 250],
      [255, 260],
    ]);
    expect(feats).toMatchObject({ hits: 1, airJumps: 1, earnedJumps: 0, metresAfterWall: 0 });
    expect(feats.metres - feats.unhurtMetres).toBe(10);
    expect(feats.metresWithoutAirJump).toBe(31);
  });

  test('a chain ends when the multiplier drops', () => {
    const chainAcross = (tiles: number) => {
      const between = '.'.repeat(tiles);
      const text = `whisker level 1\nmap\n.@....^${between}^....f\n${'#'.repeat(tiles + 13)}`;
      return featsOf(botRun({ kind: 'level', text, tier: 1 }, bold));
    };
    expect(chainAcross(20)).toMatchObject({ grazes: 2, chain: 2, flightGrazes: 1 });
    expect(chainAcross(80)).toMatchObject({ grazes: 2, chain: 1 });
  });
});

describe('measures under rules 2', () => {
  test('a fall is a hit, and the fling is no part of any stretch', () => {
    const feats = drawn(`.@${'.'.repeat(36)}f\n#####${'.'.repeat(8)}${'#'.repeat(26)}`, [], 2);
    expect(feats).toMatchObject({ isFinished: true, hits: 1, jumps: 0, flightGrazes: 0 });
    expect(feats.metresAfterFall).toBeGreaterThan(20);
    expect(feats.metresAfterFall).toBeLessThanOrEqual(26);
    expect(feats.unhurtMetres).toBe(feats.metresAfterFall);
    expect(feats.metresWithoutAirJump).toBeLessThan(feats.metres - 2);
  });

  test('the edges of a gap are near misses, but no hazards', () => {
    const gap = levelOf('.@...............f\n#######....#######');
    const spikes = levelOf('.@......^........f\n##################');
    const [overGap, overSpikes] = [gap, spikes].map((course) => featsOf(botRun(course, bold, 2)));
    expect(overGap).toMatchObject({ grazes: 2, edges: 2, chain: 2, flightGrazes: 0 });
    expect(overSpikes).toMatchObject({ grazes: 1, edges: 0, whiskers: 1, flightGrazes: 1 });
  });

  test('the time at the top multiplier is that of Zoomies, and a chain goes on through them', () => {
    const row = `.@${'.......^'.repeat(36)}....f`;
    const feats = featsOf(botRun(levelOf(`${row}\n${'#'.repeat(row.length)}`), bold, 2));
    expect(feats).toMatchObject({ zoomies: 1, chain: feats.grazes });
    expect(feats.topMultiplierTicks).toBe(RULESET_2.rules.zoomies!.ticks);
  });
});
