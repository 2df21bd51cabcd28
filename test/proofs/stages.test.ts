import { pathOf, readLines, readMedalLines, stageFiles } from '../../scripts/stages/stage-files';
import { SET_PIECES } from '../../src/core/content/set-pieces';
import { STAGE_COUNT, stageOf } from '../../src/core/courses/campaign';
import { LevelCourse } from '../../src/core/courses/level-course';
import { SECOND_PATH } from '../../src/core/courses/paths';
import { range } from '../../src/core/physics/numbers';
import { creditRun } from '../../src/core/progress/credit';
import { NEW_SAVE } from '../../src/core/progress/save';
import { checkProof } from '../../src/core/prover/check-proof';
import { readLink, writeLink } from '../../src/core/replay/link';
import type { InputLog, Recording } from '../../src/core/replay/recording';
import { courseOf, replay } from '../../src/core/replay/replay';
import { RULES } from '../../src/core/rules/rules';
import { seconds } from '../../src/core/rules/units';
import { RULESET_2 } from '../../src/core/rulesets/v2';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';

const files = stageFiles();
const medalLines = readMedalLines(RULESET_2);

test('there are 28 stages in order, each with its own title and idea, and some have a door', () => {
  const levels = range(1, STAGE_COUNT).map((number) => stageOf(number).level);
  expect(files.map(({ number }) => number)).toEqual(range(1, 28));
  expect(new Set(levels.map(({ title }) => title)).size).toBe(28);
  expect(new Set(levels.map(({ idea }) => idea)).size).toBe(28);
  expect(levels.filter(({ areas }) => areas.length > 1).length).toBeGreaterThanOrEqual(4);
});

test('each toy and set piece is in a stage of the second path, and all are in its finale', () => {
  const starsOf = (number: number) =>
    stageOf(number).level.areas.flatMap(({ things }) =>
      things.map(({ kind, text }) => (kind === 'setPiece' ? text : kind)),
    );
  const stars = expect.arrayContaining([...SET_PIECES, 'lift', 'umbrella']) as unknown;
  expect(range(SECOND_PATH.first, STAGE_COUNT - 1).flatMap(starsOf)).toEqual(stars);
  expect(starsOf(STAGE_COUNT)).toEqual(stars);
  for (const number of [SECOND_PATH.first, STAGE_COUNT])
    expect(stageOf(number).text).toMatch(/_{9}/);
});

describe.each(files)('$name', (file) => {
  const { number } = file;
  const lines = readLines(file);
  const course = new LevelCourse(stageOf(number).level);
  const recordingOf = (log: InputLog, ticks: number): Recording => ({
    ...log,
    ticks,
    rules: RULES.id,
    course: { kind: 'stage', number },
    checkpoint: 0,
    assists: { speedPercent: 100, autoHold: false },
  });
  const running = (presses: readonly Press[]) =>
    recordingOf({ presses, turns: null }, new Run(course).play(presses).tick);
  const medalsFor = (presses: readonly Press[]) =>
    creditRun(NEW_SAVE, running(presses)).news.medals;

  test('is fair from its start, from behind each door and from each checkpoint', () => {
    expect(checkProof({ course }, lines.start)).toBe(true);
    const unfair = course.otherStarts.filter(
      (from, index) => !checkProof({ course, from }, lines.branches[index]!),
    );
    expect(unfair).toEqual([]);
  });

  test('is fair from all those starts under rules 2, by the same proofs', () => {
    const course = courseOf({ kind: 'stage', number }, { ruleset: RULESET_2 }) as LevelCourse;
    const proofs = [lines.start, ...lines.branches];
    const unfair = [course.areas[0].start, ...course.otherStarts].filter(
      (from, index) => !checkProof({ course, from }, proofs[index]!),
    );
    expect(unfair).toEqual([]);
  });

  test('under rules 2 has a replay for each medal, and a score medal that its proof misses', () => {
    const creditOf = (log: InputLog) =>
      creditRun(NEW_SAVE, { ...recordingOf(log, seconds(600)), rules: 2 }).news;
    const medalsOf = (presses: readonly Press[]) => creditOf({ presses, turns: null }).medals;
    expect(medalsOf(lines.start)).toContain('finish');
    expect(medalsOf(lines.fish)).toContain('fish');
    expect(creditOf(lines.keepsake).isNewKeepsake).toBe(true);
    // If either of these fails after a change to the score, run "npm run medals".
    expect(medalsOf(medalLines[number]!)).toContain('score');
    expect(medalsOf(lines.start)).not.toContain('score');
  });

  test('lasts as long as its path asks', () => {
    const { least, most } = pathOf(number).seconds;
    for (const presses of [lines.start, lines.fish]) {
      expect(running(presses).ticks).toBeGreaterThanOrEqual(seconds(least));
      expect(running(presses).ticks).toBeLessThanOrEqual(seconds(most));
    }
  });

  test('has a stored replay for each medal', () => {
    expect(medalsFor(lines.start)).toContain('finish');
    expect(medalsFor(lines.fish)).toContain('fish');
    expect(medalsFor(lines.score)).toContain('score');
  });

  test('asks for a score that time and fish alone cannot reach', () => {
    const { fish, level } = stageOf(number);
    const withoutGrazes =
      running(lines.fish).ticks / RULES.score.ticksPerPoint + fish * RULES.score.fish;
    expect(level.medalScore).toBeGreaterThan(1.5 * withoutGrazes);
  });

  test('has a stored way to its keepsake, and on to the finish', () => {
    const roam = recordingOf(lines.keepsake, lines.keepsake.ticks);
    expect(creditRun(NEW_SAVE, roam).news.isNewKeepsake).toBe(true);
    expect(replay(roam).state).toMatchObject({ outcome: 'finished', hits: 0 });
  });

  test('can be shared as a link', () => {
    expect(readLink(writeLink(running(lines.score), '')).run.state).toEqual(
      new Run(course).play(lines.score),
    );
  });
});
