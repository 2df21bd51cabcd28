// `npm run dev`: Parcel's server on loopback, with the assets rebuilt as their sources change.
// The arguments go to `parcel serve`.

import './install.mjs';
import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { assetBuildCommand, binOf, CACHE, ROOT, run } from './project.mjs';

const LOOPBACK = '127.0.0.1';
const IN_PROJECT = { cwd: ROOT, stdio: 'inherit' };

// Imported late, because a static import would be resolved before the install. Node's own
// recursive watch loses a file on Linux once an editor has saved it by renaming.
const { default: watcher } = await import('@parcel/watcher');

run(...assetBuildCommand());
await watcher.subscribe(join(ROOT, 'assets'), () => {
  // A mistake is printed, and the next save tries again.
  const { status } = spawnSync(process.execPath, assetBuildCommand(), IN_PROJECT);
  if (status === 0) console.log('Rebuilt the assets.');
});

const parcel = spawn(
  process.execPath,
  [
    binOf('parcel'),
    'serve',
    'src/index.html',
    '--no-autoinstall',
    `--host=${LOOPBACK}`,
    `--cache-dir=${join(CACHE, 'dev')}`,
    // Never www/, which is what gets tested, packed and shipped.
    `--dist-dir=${join(CACHE, 'dev-www')}`,
    ...process.argv.slice(2),
  ],
  IN_PROJECT,
);
parcel.on('exit', (code) => process.exit(code ?? 0));
process.on('SIGTERM', () => parcel.kill());
