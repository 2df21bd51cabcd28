// `verify`: the links that `run` prints, those that the page makes, and bad ones.

import { readLink, writeLink } from '../../../src/core/replay/link';
import { LINK_LIMITS } from '../../../src/core/replay/link-limits';
import { writeMessage } from '../../../src/core/replay/message';
import type { Recording } from '../../../src/core/replay/recording';
import { storyOf } from '../../../src/core/replay/story';
import { flatLevel, played } from '../../core/replay/recordings';
import { ADDRESS, gapMap, useWorkspace, whisker } from '../workspace';

jest.mock('../../../src/generated/stages', () => ({
  get STAGE_SOURCES() {
    const text = 'whisker level 1\ntitle First steps\nmap\n@....+....f\n###########';
    return [{ number: 1, text, proof: [] }];
  },
}));

const { level } = useWorkspace();

async function expectSameAsRun(course: string[], presses: string) {
  const args = ['run', ...course, '--presses', '-'];
  const [plain, json] = [await whisker(args, presses), await whisker([...args, '--json'], presses)];
  const result = JSON.parse(json.out);
  expect(plain.out).toContain(`\n${result.link}`);
  expect(await whisker(['verify', result.link])).toEqual(plain);
  expect(await whisker(['verify', result.link, '--json'])).toEqual(json);
  expect(await whisker(['verify', '-', '--json'], plain.out)).toEqual(json);
  return result;
}

async function verify(fields: Partial<Recording>) {
  const code = writeLink(played(fields), '');
  const { out } = await whisker(['verify', code, '--json']);
  return { code, json: JSON.parse(out), plain: (await whisker(['verify', code])).out };
}

test('it prints what run printed for a seed, finished or not', async () => {
  const course = ['--seed', '4294967295', '--metres', '400'];
  const { out: proof } = await whisker(['prove', ...course, '--json']);
  expect((await expectSameAsRun(course, proof)).outcome).toBe('finished');
  expect((await expectSameAsRun(course, '[]')).outcome).toBe('dead');
});

test.each([[[]], [['--speed', '3']]])('and for a level with the options %j', async (options) => {
  await expectSameAsRun(
    [level('title Café 🐈', 'speed 2', ...gapMap(3)), ...options],
    '[[40, 60]]',
  );
});

test.each([1, 2])('it names rules %d, and plays under them', async (rules) => {
  const course = ['--seed', '3', '--metres', '400', '--rules', `${rules}`];
  const result = await expectSameAsRun(course, '[]');
  expect(result.rules).toBe(rules);
  expect((await whisker(['verify', result.link])).out).toContain(`under rules ${rules}.`);
});

test('presses at and after the end make no difference', async () => {
  const { link, ticks } = await expectSameAsRun(
    [level(...gapMap(3))],
    '[[55, 75], [120, 9000], [9500, 1000000000]]',
  );
  expect(readLink(link).recording.presses).toEqual([
    [55, 75],
    [120, ticks],
  ]);
});

test('run succeeds without a link when its level is too large for one', async () => {
  const notes = Array(LINK_LIMITS.levelBytes / 200).fill(`// ${'猫'.repeat(80)}`);
  const args = ['run', level(...notes, ...gapMap(3)), '--presses', '-'];
  const presses = '[[55, 75]]';
  const { out } = await whisker([...args, '--json'], presses);
  expect(JSON.parse(out)).toMatchObject({ outcome: 'finished', link: null });
  expect(await whisker(args, presses)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/\nNo link\. .* 1 MB/),
  });
});

test('a daily is named by its date, and a code is printed as a link', async () => {
  const { code, json, plain } = await verify({ course: { kind: 'daily', day: 20_454 } });
  expect(plain).toMatch(/^The daily of 2026-01-01: dead/);
  expect(Object.keys(json)).toEqual(
    'outcome ticks metres score hits nearMisses falls rules link'.split(' '),
  );
  expect(json.link).toBe(`${ADDRESS}#${code}`);
});

test('a stage, a checkpoint and assists are all named', async () => {
  const assists = { speedPercent: 70, autoHold: true };
  const { json, plain } = await verify({
    course: { kind: 'stage', number: 1 },
    checkpoint: 1,
    assists,
  });
  expect(plain).toMatch(/^Stage 1, "First steps": finished\./);
  expect(plain).toContain('It began at checkpoint 1.\nAssisted: 70% speed and auto-hold.');
  expect(json).toMatchObject({ outcome: 'finished', checkpoint: 1, assists });
});

test('a recording that stops early is unfinished', async () => {
  const { json, plain } = await verify({ ticks: 30 });
  expect(json).toMatchObject({ outcome: 'unfinished', ticks: 30 });
  expect(plain).toMatch(/^Seed 7: unfinished/);
});

test("a stranger's title cannot give orders to the terminal", async () => {
  const { plain } = await verify({
    course: { kind: 'level', text: flatLevel('a\u202eb'), tier: 1 },
  });
  expect(plain).toMatch(/^"a\ufffdb"/);
});

test('a bad link is one line on stderr, and a missing one is a mistake of usage', async () => {
  const { code } = await verify({});
  expect(await whisker(['verify', code.slice(0, -1), '--json'])).toEqual({
    code: 1,
    out: '',
    err: expect.stringMatching(/^by-a-whisker: This link was cut short\./),
  });
  expect(await whisker(['verify'])).toMatchObject({
    code: 2,
    err: expect.stringContaining('Give a link'),
  });
});

test('it takes a whole message, and gives the name in it as text', async () => {
  const recording = played({ ticks: 30 });
  const sender = { address: ADDRESS, name: '\u001b[2J猫' };
  const { text } = writeMessage(recording, storyOf(recording), sender);
  expect((await whisker(['verify', text])).out).toMatch(/^Sent by "\[2J猫"\.\n/);
  const { name, link } = JSON.parse((await whisker(['verify', '-', '--json'], text)).out);
  expect([name, text.endsWith(link)]).toEqual(['[2J猫', true]);
});
