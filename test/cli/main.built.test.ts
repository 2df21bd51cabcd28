// The built command as a user gets it: copied away from the checkout and its node_modules.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { version } from '../../package.json';
import { BIN, WWW } from '../browser/support/build';

let home: string;
let bin: string;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'whisker-'));
  bin = join(home, 'dist', basename(BIN));
  cpSync(BIN, bin);
});

afterEach(() => rmSync(home, { recursive: true }));

const run = (...args: string[]) =>
  spawnSync(process.execPath, [bin, ...args], { encoding: 'utf8' });

test('it is a program for Node, and knows its version', () => {
  expect(readFileSync(bin, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\r?\n/);
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('without the game beside it, it says so in one line', () => {
  const { status, stdout, stderr } = run('serve', '--port', '0');
  expect(stderr).toMatch(/^by-a-whisker: The game is not built.*\n$/);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
});

test('it serves the game beside it, and a second copy explains the busy port', async () => {
  cpSync(WWW, join(home, 'www'), { recursive: true });
  const server = spawn(process.execPath, [bin, '--port', '0', '--json'], { cwd: tmpdir() });
  const ended = once(server, 'exit');
  try {
    const { url, port } = JSON.parse(String(await once(server.stdout, 'data')));
    expect(await (await fetch(url)).text()).toBe(readFileSync(join(WWW, 'index.html'), 'utf8'));

    const second = run('--port', String(port));
    expect(second.stderr).toMatch(/^by-a-whisker: Port \d+ is already in use.*\n$/);
    expect(second.status).toBe(1);
  } finally {
    server.kill();
    await ended;
  }
});

test('the game ships with its notices, and with no source maps or licence comments', () => {
  const files = readdirSync(WWW);
  expect(files).toContain('THIRD-PARTY-NOTICES.md');
  expect(files.filter((name) => name.endsWith('.map'))).toEqual([]);
  const scripts = files.filter((name) => name.endsWith('.js'));
  const commented = (name: string) => /\/\*!|@license/.test(readFileSync(join(WWW, name), 'utf8'));
  expect(scripts).not.toEqual([]);
  expect(scripts.filter(commented)).toEqual([]);
});
