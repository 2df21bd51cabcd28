// Looks for the tools that compile each app.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const ANDROID =
  'No Android SDK was found. To compile the app, install Android Studio 2025.2.1 or later with\n' +
  'SDK Platform 36. If the SDK is already here, set ANDROID_HOME to its folder.';
const IOS =
  'No Xcode was found. To compile the app you need a Mac with Xcode 26 or later, from the App\n' +
  'Store. If it is already here, run: sudo xcode-select --switch /Applications/Xcode.app';

function hasAndroidSdk() {
  const { ANDROID_HOME, ANDROID_SDK_ROOT, LOCALAPPDATA } = process.env;
  return [
    ANDROID_HOME,
    ANDROID_SDK_ROOT,
    // Where Android Studio puts it on Linux, macOS and Windows.
    join(homedir(), 'Android', 'Sdk'),
    join(homedir(), 'Library', 'Android', 'sdk'),
    LOCALAPPDATA && join(LOCALAPPDATA, 'Android', 'Sdk'),
  ].some((folder) => folder && existsSync(join(folder, 'platforms')));
}

/** Says what to install, or gives null if nothing is missing. */
export function missingTools(platform) {
  if (platform === 'android') return hasAndroidSdk() ? null : ANDROID;
  return spawnSync('xcodebuild', ['-version']).status === 0 ? null : IOS;
}
