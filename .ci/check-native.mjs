// Checks what was applied to the native projects in the working folder.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PNG } from 'pngjs';

// The parsers that Capacitor itself reads these files with.
const fromCapacitor = createRequire(import.meta.resolve('@capacitor/cli/package.json'));
const plist = fromCapacitor('plist');
const xcode = fromCapacitor('xcode');
const { parseStringPromise: parseXml } = fromCapacitor('xml2js');

const ANDROID = 'android/app/src/main';
const IOS = 'ios/App/App';
const PLUGINS = ['App', 'Haptics', 'Preferences', 'Share'];

const read = (path) => readFileSync(path, 'utf8');
const has = (path, text) => assert.ok(read(path).includes(text), `${path} lacks ${text}`);

const { version } = JSON.parse(read('package.json'));
const build = Number(version.replace(/\.(\d+)/g, (_, part) => part.padStart(3, '0')));
const { appId, appName, backgroundColor } = JSON.parse(read(`${IOS}/capacitor.config.json`));
const palette = read('assets/icons/app-icon.sprites').match(/(?<=^colour \S #)\w{6}/gm);

/** It must be of this size, and drawn in the icon's colours and no others. */
function checkPicture(path, size) {
  const { width, height, data, alpha } = PNG.sync.read(readFileSync(path));
  assert.deepEqual([width, height], [size, size], path);
  const colours = new Set();
  for (let at = 0; at < data.length; at += 4) if (data[at + 3]) colours.add(data.readUIntBE(at, 3));
  const ours = [...palette, backgroundColor.slice(1)].map((hex) => parseInt(hex, 16));
  assert.ok(colours.size > palette.length / 2, `${path} is blank`);
  assert.ok(
    [...colours].every((colour) => ours.includes(colour)),
    `${path} is not our picture`,
  );
  return { alpha };
}

for (const folder of [`${ANDROID}/assets`, IOS]) {
  for (const file of readdirSync('www').filter((name) => /\.(html|js)$/.test(name)))
    assert.ok(read(`${folder}/public/${file}`) === read(`www/${file}`), `${file} is not synced`);
  assert.equal(JSON.parse(read(`${folder}/capacitor.config.json`)).plugins.SystemBars.hidden, true);
}
for (const plugin of PLUGINS) {
  has(`${ANDROID}/assets/capacitor.plugins.json`, `.${plugin}Plugin`);
  has('ios/App/CapApp-SPM/Package.swift', `Capacitor${plugin}`);
}

has('android/app/build.gradle', `applicationId "${appId}"`);
has('android/app/build.gradle', `versionName "${version}"`);
has('android/app/build.gradle', `versionCode ${build}\n`);
has(`${ANDROID}/res/values/strings.xml`, `"app_name">${appName}<`);
has(`${ANDROID}/res/values/ic_launcher_background.xml`, backgroundColor);
has(`${ANDROID}/res/values/styles.xml`, 'windowSplashScreenBackground');
const { manifest } = await parseXml(read(`${ANDROID}/AndroidManifest.xml`));
assert.equal(manifest.application[0].$['android:appCategory'], 'game');

const address = process.env.WHISKER_PUBLIC_URL && new URL(process.env.WHISKER_PUBLIC_URL);
const [launcher, ...linkFilters] = manifest.application[0].activity[0]['intent-filter'];
const namesOf = (elements) => elements.map(({ $ }) => $['android:name'].split('.').pop());
assert.deepEqual(namesOf(launcher.category), ['LAUNCHER']);
assert.equal(linkFilters.length, address ? 1 : 0);
for (const { $, action, category, data } of linkFilters) {
  assert.equal($['android:autoVerify'], 'true');
  assert.deepEqual(namesOf([...action, ...category]), ['VIEW', 'DEFAULT', 'BROWSABLE']);
  const [scheme, host, path] = ['scheme', 'host', 'path'].map(
    (part) => data[0].$[`android:${part}`],
  );
  assert.equal(`${scheme}://${host}${path}`, address.href);
}

const activity = `${ANDROID}/java/${appId.replaceAll('.', '/')}/MainActivity.java`;
assert.deepEqual(read(activity).match(/^package .*/gm), [`package ${appId};`]);
assert.match(read(activity), /super\.onCreate[^]*EdgeToEdge\.enable\(this\)/);
has(activity, 'BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE');
has(activity, 'setTextZoom(100)');
for (const [library, variable] of [
  ['activity:activity', 'androidxActivityVersion'],
  ['core:core', 'androidxCoreVersion'],
]) {
  has('android/app/build.gradle', `implementation "androidx.${library}:$${variable}"`);
  has('android/variables.gradle', `${variable} =`);
}

const resources = readdirSync(`${ANDROID}/res`, { recursive: true });
for (const path of resources.filter((name) => name.endsWith('.xml')))
  await parseXml(read(`${ANDROID}/res/${path}`));
const pictures = {
  'drawable-xxxhdpi/splash_icon.png': 576,
  'mipmap-xxxhdpi/ic_launcher.png': 192,
  'mipmap-xxxhdpi/ic_launcher_foreground.png': 432,
  'mipmap-xxxhdpi/ic_launcher_round.png': 192,
};
assert.deepEqual(resources.filter((name) => name.endsWith('.png')).sort(), Object.keys(pictures));
for (const [path, size] of Object.entries(pictures)) checkPicture(`${ANDROID}/res/${path}`, size);

const info = plist.parse(read(`${IOS}/Info.plist`));
assert.equal(info.CFBundleDisplayName, appName);
assert.match(info.LSApplicationCategoryType, /games$/);
assert.equal(info.ITSAppUsesNonExemptEncryption, false);
assert.match(info.NSCameraUsageDescription, /file picker/);
assert.match(info.NSMicrophoneUsageDescription, /file picker/);
assert.deepEqual(
  plist.parse(read(`${IOS}/App.entitlements`)),
  address ? { 'com.apple.developer.associated-domains': [`applinks:${address.host}`] } : {},
);
// The template's own way of handing a link to the App plugin.
has(`${IOS}/SceneDelegate.swift`, 'SceneDelegateProxy.shared.scene(scene, continue: userActivity)');
assert.deepEqual(plist.parse(read(`${IOS}/PrivacyInfo.xcprivacy`)).NSPrivacyAccessedAPITypes, [
  {
    NSPrivacyAccessedAPIType: 'NSPrivacyAccessedAPICategoryUserDefaults',
    NSPrivacyAccessedAPITypeReasons: ['CA92.1'],
  },
]);

const project = xcode.project('ios/App/App.xcodeproj/project.pbxproj').parseSync();
const shipped = project
  .pbxResourcesBuildPhaseObj(project.getFirstTarget().uuid)
  .files.map(({ value }) => project.pbxBuildFileSection()[value].fileRef)
  .map((file) => project.pbxFileReferenceSection()[file]?.path);
assert.ok(shipped.includes('PrivacyInfo.xcprivacy'), 'The privacy manifest would not be shipped');
for (const configuration of ['Debug', 'Release']) {
  const setting = (name) => String(project.getBuildProperty(name, configuration));
  assert.equal(setting('PRODUCT_BUNDLE_IDENTIFIER'), appId);
  assert.equal(setting('CODE_SIGN_ENTITLEMENTS'), 'App/App.entitlements');
  assert.equal(setting('MARKETING_VERSION'), version);
  assert.equal(setting('CURRENT_PROJECT_VERSION'), String(build));
}

for (const [set, size] of [
  ['AppIcon.appiconset', 1024],
  ['Splash.imageset', 2732],
]) {
  const folder = `${IOS}/Assets.xcassets/${set}`;
  for (const { filename } of JSON.parse(read(`${folder}/Contents.json`)).images)
    assert.equal(checkPicture(`${folder}/${filename}`, size).alpha, false, `${filename} has alpha`);
}
