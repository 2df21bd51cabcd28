// `prove`: each verdict, for people and for programs, and the arguments that it refuses.

import { EndlessGenerator } from '../../../src/core/courses/endless/generator';
import { allRooms } from '../../../src/core/courses/endless/rooms';
import { RULESET_2 } from '../../../src/core/rulesets/v2';
import { gapMap, useWorkspace, whisker } from '../workspace';

const { level } = useWorkspace();

/** A dead end, with no room to jump. */
const WALL_MAP = ['map', '#######', '@.....#..f', '##########'];
/** Only the first few ticks are early enough to jump the spikes. */
const TIGHT_MAP = ['map', '@^....f', '#######'];

async function prove(...args: string[]) {
  const [plain, json] = [
    await whisker(['prove', ...args]),
    await whisker(['prove', ...args, '--json']),
  ];
  expect([plain.err, json.err, json.code]).toEqual(['', '', plain.code]);
  return { code: plain.code, text: plain.out, proof: JSON.parse(json.out) };
}

test('a fair level exits 0 with its proof', async () => {
  const { code, text, proof } = await prove(level('title Gap', ...gapMap(3)));
  expect(code).toBe(0);
  expect(proof).toEqual({ verdict: 'fair', marginTicks: 3, presses: [expect.any(Array)] });
  expect(text).toMatch(/^"Gap" at speed 1 is fair\.\n.*3 ticks \(50 ms\)/);
  expect(text).toContain(`1 press, as [down, up] ticks: [${proof.presses[0].join(', ')}]`);
});

test('a tight level exits 1 with the margin found', async () => {
  const { code, text, proof } = await prove(level(...TIGHT_MAP));
  expect([code, proof.verdict]).toEqual([1, 'tight']);
  expect(proof.marginTicks).toBeLessThan(3);
  expect(text).toContain(`best margin found is ${proof.marginTicks} tick`);
});

test('an impossible level says why, and how far one can get', async () => {
  const { code, text, proof } = await prove(level(...WALL_MAP));
  const words = 'This ceiling is 1 tile too low.';
  expect(text).toContain(`${words} See row 1, column 1 of area "main".`);
  expect(code).toBe(1);
  expect(proof).toEqual({
    verdict: 'impossible',
    marginTicks: null,
    presses: [],
    furthest: { area: 'main', column: 6, metres: 5 },
    reason: {
      kind: 'ceiling',
      tiles: 1,
      words,
      area: 'main',
      column: 1,
      row: 1,
      columns: 6,
      rows: 1,
    },
  });
  expect(text).toMatch(/is impossible\.\n.*every tick.*\n.*5 m: column 6 of area "main"\.$/);
});

test('out of budget is undecided', async () => {
  const { code, text, proof } = await prove(level(...gapMap(3)), '--budget', '10');
  expect([code, proof.verdict, proof.marginTicks]).toEqual([1, 'undecided', null]);
  expect(text).toContain('larger --budget');
});

test('it names the branch that fails, and prints no control characters', async () => {
  const name = 'a\x1b[2j\x9bb';
  const main = ['map', '@.......n.......f', '#################'];
  const title = 'title \x1b]0;Кот\x07\u202e🐈‍⬛';
  const path = level(title, `door ${name}`, ...main, `area ${name}`, ...WALL_MAP);
  const { text, proof } = await prove(path);
  expect(proof).toMatchObject({ verdict: 'impossible', from: { area: name, column: 1 } });
  expect(text).toContain('"�]0;Кот��🐈‍⬛"');
  expect(text).toContain('from column 1 of area "a�[2j�b"');
  expect((await whisker(['prove', path, '--json'])).out).toMatch(/^[ -~]+$/);
});

test('a level is proved at its first speed, unless another is given', async () => {
  const path = level('speed 2-3', ...gapMap(3));
  const [usual, second, fourth] = [
    await prove(path),
    await prove(path, '--speed', '2'),
    await prove(path, '--speed', '4'),
  ];
  expect(usual).toEqual(second);
  expect(fourth.text).toContain('at speed 4');
  expect(fourth.proof.presses).not.toEqual(usual.proof.presses);
});

test('a seed is proved, and people are shown only its first presses', async () => {
  const { code, text, proof } = await prove('--seed', '4294967295', '--metres', '300');
  expect([code, Object.keys(proof)]).toEqual([0, ['verdict', 'marginTicks', 'presses']]);
  expect(text).toMatch(/^Seed 4294967295 to 300 m is fair/);
  expect(text).toMatch(new RegExp(`\n${proof.presses.length} presses, .*--json lists them all`));
});

test('under rules 2 a seed lists every platform, with the tick at which it is reached', async () => {
  const course = ['--seed', '5', '--metres', '600', '--rules', '2'];
  const { code, text, proof } = await prove(...course);
  expect([code, text]).toEqual([
    0,
    expect.stringMatching(/^Seed 5 to 600 m under rules 2 is fair/),
  ]);

  const { rules, pacing } = RULESET_2;
  const generator = new EndlessGenerator(5, rules, allRooms({ ruleset: RULESET_2 }), pacing);
  let lastTick = -1;
  for (const stretch of proof.stretches) {
    const { district, room, setPiece = null } = generator.next();
    expect(stretch).toEqual({ tick: expect.any(Number), district, room, setPiece });
    expect(stretch.tick).toBeGreaterThan(lastTick);
    lastTick = stretch.tick;
  }
  expect(proof.stretches[0].tick).toBe(0);
  expect(lastTick).toBeGreaterThan(proof.presses.at(-1)[0] / 2);
});

test('a level is proved under the rules that are given', async () => {
  const { code, text, proof } = await prove(level('title Gap', ...gapMap(3)), '--rules', '2');
  expect([code, Object.keys(proof)]).toEqual([0, ['verdict', 'marginTicks', 'presses']]);
  expect(text).toMatch(/^"Gap" at speed 1 under rules 2 is fair/);
});

test.each([
  ['a.level --rules 9', '--rules: There are no rules 9: this release has rules 1 and 2.'],
  ['--seed 1 --metres 9 --rules new', 'There are no rules "new"'],
  ['', 'Name a level file'],
  ['a.level --seed 1 --metres 9', 'not both'],
  ['a.level --metres 9', '--metres goes with --seed'],
  ['a.level b.level', 'did not expect "b.level"'],
  ['a.level --speed 5', '--speed takes a whole number from 1 to 4'],
  ['a.level --budget 0', '--budget takes a whole number from 1 to'],
  ['--seed 1', '--seed needs --metres'],
  ['--metres 9', '--seed N --metres M'],
  ['--seed -1 --metres 9', 'from 0 to 4294967295'],
  ['--seed 4294967296 --metres 9', 'from 0 to 4294967295'],
  ['--seed 1 --metres 0', 'from 1 to 100000'],
  ['--seed 1 --metres 100001', 'from 1 to 100000'],
  ['--seed 1 --metres 2.5', 'not "2.5"'],
  ['--seed 1 --metres 9 --speed 2', '--speed goes with a level'],
  ['--seed 1 --metres 9 --budget 2', '--budget goes with a level'],
])('"prove %s" is refused', async (line, message) => {
  const result = await whisker(['prove', ...line.split(' ').filter(Boolean)]);
  expect(result).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
});
