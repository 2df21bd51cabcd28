// `npm run android` and `npm run ios`: from a fresh clone to a synced native project.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { missingTools } from './native/tools.mjs';
import { binOf, fail, ROOT, run, WWW } from './project.mjs';

const OLDEST_NODE = 22;
const FLAGS = ['--run', '--no-open', '--no-build'];
const USAGE = `Usage: npm run android|ios -- [${FLAGS.join('] [')}]`;

const [platform, ...flags] = process.argv.slice(2);
if (platform !== 'android' && platform !== 'ios') fail(USAGE);
for (const flag of flags) if (!FLAGS.includes(flag)) fail(`There is no option ${flag}. ${USAGE}`);
if (parseInt(process.versions.node) < OLDEST_NODE) {
  fail(
    `Capacitor needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}.\n` +
      `Install it from nodejs.org, or with \`nvm install ${OLDEST_NODE}\`, and run this again.`,
  );
}

run(flags.includes('--no-build') ? 'scripts/install.mjs' : 'scripts/build.mjs');
if (!existsSync(join(WWW, 'index.html'))) fail('There is no build to use. Leave out --no-build.');

const cap = (command) =>
  run(join(ROOT, 'node_modules/@capacitor/cli/bin/capacitor'), command, platform);
// Adding a project syncs it too.
cap(existsSync(join(ROOT, platform)) ? 'sync' : 'add');
run(binOf('tsx'), 'scripts/native/apply.ts', platform);
console.log(`The project in ${platform}/ is ready.`);

const missing = missingTools(platform);
if (missing && flags.includes('--run')) fail(missing);
else if (missing) console.log(missing);
else if (flags.includes('--run')) cap('run');
else if (!flags.includes('--no-open')) cap('open');
