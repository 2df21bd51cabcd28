// What the set-up scripts share: where things are, and how to run a step.
// These scripts run before anything is installed, so they import only from Node.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Holds www/, dist/ and the cache. Builds that are given different ones can run at once. */
export const OUT = resolve(ROOT, process.env.WHISKER_OUT || '.');
export const CACHE = resolve(ROOT, process.env.WHISKER_CACHE || join(OUT, '.parcel-cache'));
export const WWW = join(OUT, 'www');
export const BIN = join(OUT, 'dist', 'by-a-whisker.cjs');

/** The prover and the minifier make much short-lived garbage, and are faster with room for it. */
const ROOMY_HEAP = '--max-semi-space-size=64';

export function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a Node program from the project's root, and ends this one too if that fails. */
export function run(program, ...args) {
  const { status } = spawnSync(process.execPath, [program, ...args], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Like `run`, but goes on beside others. A failure is told by the exit code, once all have ended. */
export async function start(...command) {
  const child = spawn(process.execPath, [ROOMY_HEAP, ...command], { cwd: ROOT, stdio: 'inherit' });
  const [status] = await once(child, 'exit');
  if (status !== 0) process.exitCode = 1;
}

/** A package's own script, since the shims in node_modules/.bin need a shell on Windows. */
export function binOf(name) {
  const { bin } = readJson(`node_modules/${name}/package.json`);
  return join(ROOT, 'node_modules', name, typeof bin === 'string' ? bin : bin[name]);
}

export function assetBuildCommand() {
  return [binOf('tsx'), 'scripts/assets/build.ts'];
}
