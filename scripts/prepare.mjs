// npm's `prepare` hook: builds when the package is being packed or installed somewhere else.
// npm also calls it after a plain install in the checkout, which should stay quick.

import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { ROOT } from './project.mjs';

const { npm_command: command, npm_config_local_prefix: project, npm_config_global } = process.env;

const isPacking = command === 'pack' || command === 'publish';
const isForThisCheckout =
  npm_config_global !== 'true' && project && realpathSync(project) === realpathSync(ROOT);

if (isPacking || !isForThisCheckout) {
  // A package holds the www/ and dist/ beside package.json, wherever other builds go.
  delete process.env.WHISKER_OUT;
  // Scripts read the tarball's name from npm's stdout, so the build's report goes to stderr.
  const stdio = ['ignore', process.stderr, process.stderr];
  const { status } = spawnSync(process.execPath, ['scripts/build.mjs'], { cwd: ROOT, stdio });
  process.exitCode = status ?? 1;
}
