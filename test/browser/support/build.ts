// Where the production build is, by the same rule as scripts/project.mjs.

import { join, resolve } from 'node:path';

const OUT = resolve(__dirname, '../../..', process.env.WHISKER_OUT || '.');

export const WWW = join(OUT, 'www');
export const BIN = join(OUT, 'dist', 'by-a-whisker.cjs');
