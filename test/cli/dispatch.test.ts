// Choosing a command, reading its arguments, help, and how errors are shown.

import type { Command } from '../../src/cli/command';
import { runCommands } from './terminal';

const echo: Command = {
  name: 'echo',
  summary: 'Print the arguments',
  usage: ['[WORD] [--times N]'],
  options: {
    times: { type: 'string', placeholder: 'N', help: 'How often' },
    loud: { type: 'boolean', help: 'Shout' },
  },
  maxPositionals: 1,
  run(args, terminal) {
    terminal.print(JSON.stringify(args));
    return 7;
  },
};

const broken: Command = {
  ...echo,
  name: 'broken',
  summary: 'Go wrong',
  run: () => Promise.reject(new Error('The disk is full.')),
};

const run = (...args: string[]) => runCommands([echo, broken], args);

test('a command gets its arguments and decides the exit code', async () => {
  const { code, out } = await run('echo', 'cat', '--times', '-3', '--loud');
  expect(JSON.parse(out)).toEqual({ values: { times: '-3', loud: true }, positionals: ['cat'] });
  expect(code).toBe(7);
});

test('the first command runs when none is named', async () => {
  expect((await run()).code).toBe(7);
  expect(JSON.parse((await run('--times=2')).out).values).toEqual({ times: '2' });
});

test.each(['--version', '-v'])('%s prints the version alone', async (flag) => {
  expect(await run(flag)).toEqual({ code: 0, out: '1.2.3', err: '' });
});

test.each(['--help', '-h', 'help'])('%s lists every command', async (flag) => {
  const { code, out } = await run(flag);
  expect(out).toMatch(/echo +Print the arguments \(the default\)\n +broken +Go wrong\n/);
  expect(code).toBe(0);
});

test("a command's help describes its options without running it", async () => {
  const { code, out } = await run('broken', '--help');
  expect(out).toContain('by-a-whisker broken [WORD] [--times N]');
  expect(out).toMatch(/--times N +How often/);
  expect(code).toBe(0);
});

test.each([
  ['ehco', 'There is no command "ehco". The commands are: echo, broken.'],
  ['echo --quiet', '"echo" has no option --quiet.'],
  ['echo --constructor', '"echo" has no option --constructor.'],
  ['echo --times', '--times needs a value.'],
  ['echo --times --loud', '--times needs a value.'],
  ['echo --loud=yes', '--loud takes no value.'],
  ['echo one two', '"echo" did not expect "two".'],
])('"%s" is refused, with a pointer to the help', async (line, message) => {
  const { code, out, err } = await run(...line.split(' '));
  expect(err.split('\n')).toEqual([`by-a-whisker: ${message}`, expect.stringContaining('--help')]);
  expect({ code, out }).toEqual({ code: 2, out: '' });
});

test('a failure is one line, with no stack trace', async () => {
  expect(await run('broken')).toEqual({ code: 1, out: '', err: 'by-a-whisker: The disk is full.' });
});
