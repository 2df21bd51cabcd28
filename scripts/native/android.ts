// Makes Capacitor's Android template ours.

import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { AppLinks } from './app-links';
import { edit, escapeXml, write, type Edit } from './files';
import type { Identity } from './identity';
import { roundIcon, squareIcon } from './pictures';

/** Pictures are drawn for the densest screens alone, and Android scales them down for the rest. */
const DENSITY = { name: 'xxxhdpi', pixelsPerDp: 4 };
/** A launcher shows the middle of an adaptive icon's layer. */
const SIZES_DP = { launcher: 48, layer: 108, layerShown: 72, splash: 144 };
/** The template's colour behind the icon, which also serves behind the splash and the game. */
const BACKGROUND = '@color/ic_launcher_background';

const SPLASH = `<?xml version="1.0" encoding="utf-8"?>
<layer-list xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:drawable="${BACKGROUND}" />
    <item><bitmap android:gravity="center" android:src="@drawable/splash_icon" /></item>
</layer-list>
`;

const ACTIVITY = 'MainActivity.java';
/** What the activity imports. Capacitor has both, but does not pass them on to the app. */
const LIBRARIES = `    implementation "androidx.activity:activity:$androidxActivityVersion"
    implementation "androidx.core:core:$androidxCoreVersion"
`;

export function applyAndroid(folder: string, identity: Identity, links: AppLinks | null): void {
  const { name, id, version, build, background } = identity;
  const main = join(folder, 'app/src/main');
  const label = escapeXml(name).replace(/['"\\]/g, '\\$&');
  edit(
    join(folder, 'app/build.gradle'),
    [/applicationId ".*"/, `applicationId "${id}"`],
    [/versionCode \d+/, `versionCode ${build}`],
    [/versionName ".*"/, `versionName "${version}"`],
    [/(?<=^dependencies {\n)(.*androidx\.(activity:activity|core:core):.*\n)*/m, LIBRARIES],
  );
  edit(
    join(main, 'AndroidManifest.xml'),
    [
      /<application(\s+android:appCategory="\w*")?/,
      '<application\n        android:appCategory="game"',
    ],
    [
      /( *<intent-filter android:autoVerify[^]*?<\/intent-filter>\n)?(?= *<\/activity>)/,
      links ? linkFilter(links) : '',
    ],
  );
  applyActivity(join(main, 'java'));
  edit(
    join(main, 'res/values/strings.xml'),
    [/(?<="(app_name|title_activity_main)">)[^<]*/g, label],
    [/(?<="(package_name|custom_url_scheme)">)[^<]*/g, id],
  );
  edit(join(main, 'res/values/ic_launcher_background.xml'), [/#\w+/, background]);
  edit(
    join(main, 'res/values/styles.xml'),
    styleItem('NoActionBarLaunch', 'windowSplashScreenBackground', BACKGROUND),
    styleItem('NoActionBar', 'android:windowBackground', BACKGROUND),
    styleItem('NoActionBar', 'android:windowLayoutInDisplayCutoutMode', 'shortEdges'),
  );
  applyPictures(join(main, 'res'));
}

function linkFilter({ host, path }: AppLinks): string {
  // Android matches the decoded path.
  const decoded = escapeXml(decodeURI(path)).replaceAll('"', '&quot;');
  return `            <intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="https" android:host="${host}" android:path="${decoded}" />
            </intent-filter>
`;
}

/** It stays in the package that it was generated in, even if the id has changed since. */
function applyActivity(java: string): void {
  const ours = readFileSync(join(__dirname, ACTIVITY), 'utf8').replace(/^package .*;/, '');
  for (const path of readdirSync(java, { recursive: true, encoding: 'utf8' }))
    if (path.endsWith(ACTIVITY)) edit(join(java, path), [/(?<=^package .*;)[^]*/, ours]);
}

function styleItem(theme: string, name: string, value: string): Edit {
  const item = `    <item name="${name}">${value}</item>\n    `;
  return [
    new RegExp(`<style name="AppTheme\\.${theme}"[^]*?(?=</style>)`),
    (style) => (style.includes(item) ? style : style + item),
  ];
}

function applyPictures(res: string): void {
  for (const path of readdirSync(res, { recursive: true, encoding: 'utf8' })) {
    if (/\b(splash|ic_launcher\w*)\.png$/.test(path)) rmSync(join(res, path));
  }
  const pixels = (size: keyof typeof SIZES_DP): number => SIZES_DP[size] * DENSITY.pixelsPerDp;
  const icons = join(res, `mipmap-${DENSITY.name}`);
  write(join(icons, 'ic_launcher.png'), squareIcon(pixels('launcher')));
  write(join(icons, 'ic_launcher_round.png'), roundIcon(pixels('launcher')));
  write(
    join(icons, 'ic_launcher_foreground.png'),
    squareIcon(pixels('layer'), pixels('layerShown')),
  );
  write(join(res, `drawable-${DENSITY.name}/splash_icon.png`), roundIcon(pixels('splash')));
  write(join(res, 'drawable/splash.xml'), SPLASH);
}
