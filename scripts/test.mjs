// `npm test` and its parts: prepares what the chosen suites need, then runs them.
// The first argument names the suites; the rest go to jest.

import './install.mjs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { assetBuildCommand, binOf, fail, ROOT, run } from './project.mjs';

const [suites, ...jestArguments] = process.argv.slice(2);

function jest(projects, workers) {
  // --maxWorkers comes after the list, so that a path given by the caller does not join it.
  run(binOf('jest'), '--selectProjects', ...projects, `--maxWorkers=${workers}`, ...jestArguments);
}

const testInNode = (...projects) => jest(projects, '100%');

function testInBrowser() {
  // Found once, here, so that a download does not count against a test's time limit.
  const finder = spawnSync(process.execPath, [join(ROOT, 'scripts/chromium.mjs')], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (finder.status !== 0) process.exit(1);
  process.env.CHROMIUM = finder.stdout.trim();
  // Each worker's browser keeps a second core busy.
  jest(['browser'], '50%');
}

switch (suites) {
  case 'unit':
    run(...assetBuildCommand());
    testInNode('unit');
    break;
  case 'browser':
    run('scripts/build.mjs');
    testInBrowser();
    break;
  case 'all':
    run('scripts/build.mjs');
    testInNode('unit', 'proofs', 'built');
    testInBrowser();
    break;
  default:
    fail('Name the suites to run: unit, browser or all.');
}
