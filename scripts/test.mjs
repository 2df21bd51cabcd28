// `npm test` and its parts: prepares what the chosen suite needs, then runs it.
// The first argument names the suite; the rest, but for --no-build, go to jest.

import './install.mjs';
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { assetBuildCommand, binOf, fail, ROOT, run } from './project.mjs';

const NO_BUILD = '--no-build';
/** The prover makes much short-lived garbage, and is a quarter faster with room for it. */
const ROOMY_HEAP = '--max-semi-space-size=64';

/** These need more than Node and Chromium, so .ci/run runs them apart. */
const APART = '/test/(engines|package)/';
/** Each is told by the files that it leaves out, so that a caller's pattern narrows it. */
const LEFT_OUT = {
  all: APART,
  sweeps: APART,
  unit: `${APART}|/test/(proofs|browser)/|\\.built\\.test\\.ts$`,
  browser: '^(?!.*/test/browser/)',
};

const [suite, ...options] = process.argv.slice(2);
const jestArguments = options.filter((option) => option !== NO_BUILD);
if (!Object.hasOwn(LEFT_OUT, suite))
  fail(`Name the suite to run: ${Object.keys(LEFT_OUT).join(', ')}.`);

function prepare(...command) {
  if (!options.includes(NO_BUILD)) run(...command);
}

/** Found once, here, so that a download does not count against a test's time limit. */
function findChromium() {
  const finder = spawnSync(process.execPath, [join(ROOT, 'scripts/chromium.mjs')], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (finder.status !== 0) process.exit(1);
  return finder.stdout.trim();
}

if (suite === 'unit') {
  prepare(...assetBuildCommand());
} else {
  prepare('scripts/build.mjs');
  process.env.CHROMIUM = findChromium();
}

if (suite === 'sweeps') {
  process.env.WHISKER_SWEEP = '1';
  // Unless the caller picks the files, only those that can hold a sweep are loaded.
  if (jestArguments.length === 0) jestArguments.push('--findRelatedTests', 'test/support/sweep.ts');
  jestArguments.push('--testNamePattern=\\[sweep]');
}

// A browser test spends some of its time waiting, which a spare worker fills.
const workers = availableParallelism() + (suite === 'unit' ? 0 : 1);
// --maxWorkers comes after the list, so that a path given by the caller does not join it.
const ours = ['--testPathIgnorePatterns', LEFT_OUT[suite], `--maxWorkers=${workers}`];
run(ROOMY_HEAP, binOf('jest'), ...ours, ...jestArguments);
