// What the set-up scripts share: where things are, and how to run a step.
// These scripts run before anything is installed, so they import only from Node.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Holds www/, dist/ and the cache. Builds that are given different ones can run at once. */
export const OUT = resolve(ROOT, process.env.WHISKER_OUT || '.');
export const CACHE = resolve(ROOT, process.env.WHISKER_CACHE || join(OUT, '.parcel-cache'));
export const WWW = join(OUT, 'www');
export const BIN = join(OUT, 'dist', 'by-a-whisker.cjs');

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

/** A package's own script, since the shims in node_modules/.bin need a shell on Windows. */
export function binOf(name) {
  const { bin } = readJson(`node_modules/${name}/package.json`);
  return join(ROOT, 'node_modules', name, typeof bin === 'string' ? bin : bin[name]);
}

export function assetBuildCommand() {
  return [binOf('tsx'), 'scripts/assets/build.ts'];
}
