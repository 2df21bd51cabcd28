// Installs the project's packages, unless node_modules already matches the lockfile.

import { spawnSync } from 'node:child_process';
import { fail, readJson, ROOT } from './project.mjs';

const INSTALL = [
  'npm install --no-save --no-audit --no-fund',
  // The caller may be a production or a global install that is preparing this package.
  '--include=dev --global=false --dry-run=false',
  // Every native part comes prebuilt, and our own `prepare` must not start again.
  '--ignore-scripts',
  // Capacitor's command warns about Node 20, though the game does not need it to build.
  '--loglevel=error',
].join(' ');

function installedVersion(folder) {
  try {
    return readJson(`${folder}/package.json`).version;
  } catch {
    return undefined;
  }
}

function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(
    // Optional packages are the binaries for each system, of which most are rightly absent.
    ([folder, { version, optional }]) =>
      !folder || optional || installedVersion(folder) === version,
  );
}

function checkNode() {
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    fail(`By a Whisker needs Node ${oldest} or later, and this is ${process.versions.node}.`);
  }
}

checkNode();
if (!isInstalled()) {
  console.error('Installing packages...');
  const stdio = ['ignore', process.stderr, process.stderr];
  const { status } = spawnSync(INSTALL, { cwd: ROOT, shell: true, stdio });
  if (status !== 0) fail('The packages could not be installed. The cause is above.');
}
