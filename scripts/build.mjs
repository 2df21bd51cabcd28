// The production build: the assets, then the game to www/ and the command to dist/.
// With --no-assets, it takes src/generated/ as it is.

import './install.mjs';
import { assetBuildCommand, run, start } from './project.mjs';

if (!process.argv.includes('--no-assets')) run(...assetBuildCommand());
// A process each. Parcel keeps a build's caches in its modules, so of two builds in one process
// the first to end clears the other's.
await Promise.all(['game', 'command'].map((target) => start('scripts/bundle.mjs', target)));
