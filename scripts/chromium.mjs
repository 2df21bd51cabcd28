// Prints the path of a Chrome or Chromium for the browser tests, getting one if there is none.
// Everything else goes to stderr, so that a caller can read the path from stdout.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { binOf, fail } from './project.mjs';

/** The headless shell comes first, since the tests take about a quarter less time in it. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const MAC_APPS = ['Google Chrome', 'Chromium'];
const WINDOWS_FOLDERS = ['Google/Chrome', 'Chromium'];

function usualPlaces() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const ending = process.platform === 'win32' ? '.exe' : '';
  const places = PATH.split(delimiter)
    .filter(Boolean)
    .flatMap((folder) => COMMANDS.map((command) => join(folder, command + ending)));
  if (process.platform === 'darwin') {
    for (const folder of ['/Applications', join(homedir(), 'Applications')]) {
      places.push(...MAC_APPS.map((app) => join(folder, `${app}.app/Contents/MacOS/${app}`)));
    }
  }
  if (process.platform === 'win32') {
    const roots = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(Boolean);
    for (const root of roots) {
      places.push(...WINDOWS_FOLDERS.map((name) => join(root, name, 'Application/chrome.exe')));
    }
  }
  return places;
}

/** A file can be there and not start: Ubuntu's snap stub, or a download short of its libraries. */
function works(path) {
  if (!existsSync(path)) return false;
  // On Windows, --version opens a window.
  return process.platform === 'win32' || spawnSync(path, ['--version']).status === 0;
}

async function findInstalled() {
  const installed = usualPlaces().find(works);
  if (installed) return installed;
  const { chromium } = await import('playwright-core');
  return [chromium.executablePath()].find(works);
}

function attempt(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, args, { env, stdio: ['ignore', process.stderr, process.stderr] });
}

function download() {
  console.error("No Chrome or Chromium is installed. Downloading Playwright's Chromium.");
  attempt(process.execPath, binOf('playwright-core'), 'install', '--no-shell', 'chromium');
  return findInstalled();
}

function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  console.error("That gave no working browser. Installing Debian's Chromium.");
  attempt('apt-get', 'update', '-qq');
  attempt('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell');
  return findInstalled();
}

const chosen = process.env.CHROMIUM;
if (chosen && !works(chosen)) {
  fail(`CHROMIUM is set to "${chosen}", which is not the path of a browser that starts.`);
}
const path = chosen || (await findInstalled()) || (await download()) || (await installFromDebian());
if (!path) {
  fail(
    'The browser tests need Chrome or Chromium, and none could be found or fetched.\n' +
      'Install one, or set CHROMIUM to the path of its program.',
  );
}
console.log(path);
