// `npm test` and its parts: prepares what the chosen suite needs, then runs it.
// The first argument names the suite; the rest, but for --no-build, go to jest.

import './install.mjs';
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { assetBuildCommand, binOf, fail, ROOT, run, start } from './project.mjs';

const NO_BUILD = '--no-build';
const CORES = availableParallelism();

/** These need more than Node and Chromium, so .ci/run runs them apart. */
const APART = '/test/(engines|package)/';
const BROWSER = '/test/browser/';
const NEEDS_BUILD = `${BROWSER}|\\.built\\.test\\.ts$`;
const allBut = (paths) => `^(?!.*(${paths}))`;

const [suite, ...options] = process.argv.slice(2);
const jestArguments = options.filter((option) => option !== NO_BUILD);
const shouldBuild = !options.includes(NO_BUILD);

async function build() {
  if (shouldBuild) await start('scripts/build.mjs', '--no-assets');
}

/** Files are chosen by what is left out, so that a caller's pattern narrows the choice. */
function jest(leftOut, workers, ...more) {
  // --maxWorkers comes after the list, so that a path given by the caller does not join it.
  const choice = ['--testPathIgnorePatterns', APART, leftOut, `--maxWorkers=${workers}`];
  return start(binOf('jest'), ...choice, ...jestArguments, ...more);
}

async function jestWithChromium(leftOut, ...more) {
  if (process.exitCode) return;
  // Found once, here, so that a download does not count against a test's time limit.
  const finder = spawnSync(process.execPath, [join(ROOT, 'scripts/chromium.mjs')], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (finder.status !== 0) process.exit(1);
  process.env.CHROMIUM = finder.stdout.trim();
  // A browser test spends some of its time waiting, which a spare worker fills.
  await jest(leftOut, CORES + 1, ...more);
}

const SUITES = {
  unit: () => jest(`${NEEDS_BUILD}|/test/proofs/`, CORES),
  async browser() {
    await build();
    await jestWithChromium(allBut(BROWSER));
  },
  async all() {
    // The build keeps one core busy, so what can do without it goes first. A caller's pattern
    // might leave either half empty, which jest takes for a failure.
    const isInHalves = jestArguments.length === 0;
    await Promise.all([build(), isInHalves && jest(NEEDS_BUILD, CORES)]);
    await jestWithChromium(isInHalves ? allBut(NEEDS_BUILD) : APART);
  },
  async sweeps() {
    await build();
    process.env.WHISKER_SWEEP = '1';
    // Unless the caller picks the files, only those that can hold a sweep are loaded.
    const files = jestArguments.length === 0 ? ['--findRelatedTests', 'test/support/sweep.ts'] : [];
    await jestWithChromium(APART, '--testNamePattern=\\[sweep]', ...files);
  },
};

if (!Object.hasOwn(SUITES, suite)) fail(`Name a suite: ${Object.keys(SUITES).join(', ')}.`);
if (shouldBuild) run(...assetBuildCommand());
await SUITES[suite]();
