// `npm start`: builds the game and serves it. The arguments are those of `by-a-whisker serve`.

import { pathToFileURL } from 'node:url';
import { BIN, run } from './project.mjs';

run('scripts/build.mjs');

// The server runs in this process, so that ending this one cannot leave it holding the port.
process.argv.splice(1, 1, BIN, 'serve');
await import(pathToFileURL(BIN).href);
