// Gives a finished folder its build id, and the service worker that installs exactly those files.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import {
  BUILD_META,
  PAGE_FILE,
  WORKER_FILE,
  type Build,
} from '../../src/app/host/offline/protocol';
import { PROJECT_ROOT } from '../assets/source';
import { PREVIEW } from './pictures';
import { PRIVACY_FILE } from './privacy-page';

const ID_LENGTH = 16;
const STAMP = new RegExp(`<meta name="${BUILD_META}" content="\\w*">`);

export function stamp(id: string): string {
  return `<meta name="${BUILD_META}" content="${id}">`;
}

/**
 * Static hosts often hide dot files and turn Markdown into pages, and the game reads neither.
 * Nor does a web player need the native app's plugins, or the pages that are there for others.
 */
function isHashed(file: string): boolean {
  return (
    ![PAGE_FILE, WORKER_FILE, PREVIEW.file, PRIVACY_FILE].includes(file) &&
    !/^\.|\.md$|^native-host\./.test(file)
  );
}

function sha256(content: string | Buffer, encoding: 'hex' | 'base64'): string {
  return createHash('sha256').update(content).digest(encoding);
}

function bundleWorker(build: Build): string {
  const { outputFiles } = buildSync({
    entryPoints: [join(PROJECT_ROOT, 'src/app/host/offline/service-worker.ts')],
    define: { BUILD: JSON.stringify(build) },
    target: 'es2020',
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** The same files always get the same id, which is returned. */
export function seal(folder: string): string {
  const names = readdirSync(folder).filter(isHashed).sort();
  const files = Object.fromEntries(
    names.map((name) => [name, `sha256-${sha256(readFileSync(join(folder, name)), 'base64')}`]),
  );
  const page = readFileSync(join(folder, PAGE_FILE), 'utf8');
  if (!STAMP.test(page)) throw new Error(`${PAGE_FILE} has no place for the build's id.`);
  const everything = page.replace(STAMP, '') + bundleWorker({ id: '', files });
  const id = sha256(everything, 'hex').slice(0, ID_LENGTH);
  writeFileSync(join(folder, PAGE_FILE), page.replace(STAMP, stamp(id)));
  writeFileSync(join(folder, WORKER_FILE), bundleWorker({ id, files }));
  return id;
}
