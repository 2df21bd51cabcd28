// Levels and presses as people save them, and the files that are refused.

import { truncateSync } from 'node:fs';
import { MOST_FILE_BYTES } from '../../../src/cli/files/text-file';
import { gapMap, useWorkspace, whisker } from '../workspace';

const { level, pathOf, write } = useWorkspace();

const TITLE = 'Café “noir” – 5€';
const LEVEL = ['whisker level 1', `title ${TITLE}`, ...gapMap(3), ''].join('\r\n');
const PRESSES = '[\r\n\u00a0 [55, 75]\r\n]\r\n';

const WINDOWS_BYTES: Record<string, number> = { '“': 0x93, '”': 0x94, '–': 0x96, '€': 0x80 };
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each<[string, (text: string) => Uint8Array]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-8 with two marks', (text) => Buffer.from(`\ufeff\ufeff${text}`)],
  ['UTF-16 LE with a mark', (text) => utf16(`\ufeff${text}`)],
  ['UTF-16 BE with a mark', (text) => utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 LE', utf16],
  ['UTF-16 BE', (text) => utf16(text).swap16()],
  ['Windows-1252', (text) => Uint8Array.from(text, (c) => WINDOWS_BYTES[c] ?? c.charCodeAt(0))],
])('both kinds of file are read in %s', async (_, encode) => {
  const [levelPath, pressesPath] = [write('a', encode(LEVEL)), write('b', encode(PRESSES))];
  const { out } = await whisker(['run', levelPath, '--presses', pressesPath]);
  expect(out).toContain(`"${TITLE}" at speed 1: finished.`);
});

test('a character split between two chunks of a pipe is whole', async () => {
  const bytes = [...Buffer.from(LEVEL)].map((byte) => Buffer.of(byte));
  expect((await whisker(['prove', '-'], bytes)).out).toContain(TITLE);
});

test('a mistake in a level is one line that an editor can jump to', async () => {
  const path = level('map', '@.r.f', '##.##');
  expect(await whisker(['prove', path, '--json'])).toEqual({
    code: 1,
    out: '',
    err: `${path}:3:3: "r" has nothing to stand on. Put a "#" right under it.`,
  });
});

function sparseFile(size: number) {
  const path = write('big', '');
  truncateSync(path, size);
  return path;
}

test.each([
  ['a missing file', () => pathOf('nowhere'), 'There is no such file.'],
  ['a path through a file', () => `${write('a', '')}/b`, 'There is no such file.'],
  ['a folder', () => pathOf('.'), 'This is a folder.'],
  ['a picture', () => write('a', Buffer.from('\x89PNG\0\0\0', 'latin1')), 'This is not a text'],
  ['a file too large', () => sparseFile(MOST_FILE_BYTES + 1), 'This is larger than 4 MB'],
])('%s is refused as either kind of file', async (_, make, message) => {
  const path = make();
  const refusal = { code: 1, out: '', err: expect.stringContaining(`${path}: ${message}`) };
  expect(await whisker(['prove', path])).toEqual(refusal);
  expect(await whisker(['run', level(...gapMap(3)), '--presses', path])).toEqual(refusal);
});

test('a file of exactly the limit is read', async () => {
  const path = write('p.json', '[]'.padEnd(MOST_FILE_BYTES));
  expect((await whisker(['run', level(...gapMap(3)), '--presses', path])).code).toBe(0);
});

test('input that never ends is refused at the limit', async () => {
  function* zeros() {
    for (;;) yield Buffer.alloc(65_536);
  }
  expect((await whisker(['prove', '-'], zeros())).err).toMatch(/^<stdin>: This is larger than/);
});

test("a file's name cannot give orders to the terminal", async () => {
  expect((await whisker(['prove', 'no\x1b[2Jwhere'])).err).toMatch(/^no�\[2Jwhere: /);
});
