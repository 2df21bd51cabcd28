// Makes Capacitor's iOS template ours.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AppLinks } from './app-links';
import { edit, escapeXml, write, type Edit } from './files';
import type { Identity } from './identity';
import { splash, squareIcon } from './pictures';

const SIZES = { icon: 1024, splash: 2732, splashIcon: 480 };
const SPLASH_NAMES = ['splash-2732x2732.png', 'splash-2732x2732-1.png', 'splash-2732x2732-2.png'];
const UNUSED_CAMERA = 'The file picker offers this, but the game has no use for pictures or sound.';
/** Added to Info.plist. */
const INFO = {
  LSApplicationCategoryType: '<string>public.app-category.arcade-games</string>',
  ITSAppUsesNonExemptEncryption: '<false/>',
  // A file input that takes any file offers the camera, and iOS ends an app that has not said why.
  NSCameraUsageDescription: `<string>${UNUSED_CAMERA}</string>`,
  NSMicrophoneUsageDescription: `<string>${UNUSED_CAMERA}</string>`,
};
const ENTITLEMENTS = 'App.entitlements';
const PRIVACY = 'PrivacyInfo.xcprivacy';
/** Xcode names each object by 24 hex digits. Any will do that the project does not have. */
const FILE_ID = 'CA7CA7CA7CA7CA7CA7CA7001';
const BUILD_ID = 'CA7CA7CA7CA7CA7CA7CA7002';

/** Xcode ships a file only if the project lists it in four places, as it does the pictures. */
const LIST_PRIVACY_MANIFEST: Edit[] = [
  before(
    /\w+ \/\* Assets.xcassets in Resources \*\/ =/,
    `${BUILD_ID} /* ${PRIVACY} in Resources */ = {isa = PBXBuildFile; fileRef = ${FILE_ID} /* ${PRIVACY} */; };`,
  ),
  before(
    /\w+ \/\* Assets.xcassets \*\/ =/,
    `${FILE_ID} /* ${PRIVACY} */ = {isa = PBXFileReference; lastKnownFileType = text.xml; path = ${PRIVACY}; sourceTree = "<group>"; };`,
  ),
  before(/\w+ \/\* Assets.xcassets \*\/,/, `${FILE_ID} /* ${PRIVACY} */,`),
  before(
    /\w+ \/\* Assets.xcassets in Resources \*\/,/,
    `${BUILD_ID} /* ${PRIVACY} in Resources */,`,
  ),
];

function before(line: RegExp, added: string): Edit {
  return [new RegExp(`^\\t+(?=${line.source})`, 'm'), (indent) => `${indent}${added}\n${indent}`];
}

function infoEntry([key, value]: [string, string]): Edit {
  return [
    new RegExp(`<key>${key}</key>\\s*<.*\\s*|(?=<key>LSRequiresIPhoneOS)`),
    `<key>${key}</key>\n\t${value}\n\t`,
  ];
}

/** Only a paid team can sign an app that claims a domain, so without a team it claims none. */
function entitlements(links: AppLinks | null): string {
  const domains = links?.appleTeam
    ? `\t<key>com.apple.developer.associated-domains</key>\n\t<array><string>applinks:${links.host}</string></array>\n`
    : '';
  return `<?xml version="1.0" encoding="UTF-8"?>\n<plist version="1.0">\n<dict>\n${domains}</dict>\n</plist>\n`;
}

export function applyIos(folder: string, identity: Identity, links: AppLinks | null): void {
  const { name, id, version, build, background } = identity;
  const app = join(folder, 'App/App');
  const project = join(folder, 'App/App.xcodeproj/project.pbxproj');
  edit(
    project,
    [/(?<=PRODUCT_BUNDLE_IDENTIFIER = )[^;]*/g, id],
    [/(?<=MARKETING_VERSION = )[^;]*/g, version],
    [/(?<=CURRENT_PROJECT_VERSION = )[^;]*/g, `${build}`],
    [
      /(CODE_SIGN_ENTITLEMENTS = .*\s*)?CODE_SIGN_STYLE/g,
      `CODE_SIGN_ENTITLEMENTS = App/${ENTITLEMENTS};\n\t\t\t\tCODE_SIGN_STYLE`,
    ],
    ...(readFileSync(project, 'utf8').includes(PRIVACY) ? [] : LIST_PRIVACY_MANIFEST),
  );
  edit(
    join(app, 'Info.plist'),
    [/(?<=<key>CFBundleDisplayName<\/key>\s*<string>)[^<]*/, escapeXml(name)],
    ...Object.entries(INFO).map(infoEntry),
  );
  write(join(app, ENTITLEMENTS), entitlements(links));
  write(join(app, PRIVACY), readFileSync(join(__dirname, PRIVACY)));

  const pictures = join(app, 'Assets.xcassets');
  write(join(pictures, 'AppIcon.appiconset/AppIcon-512@2x.png'), squareIcon(SIZES.icon));
  const picture = splash(SIZES.splash, SIZES.splashIcon, background);
  for (const file of SPLASH_NAMES) write(join(pictures, 'Splash.imageset', file), picture);
}
