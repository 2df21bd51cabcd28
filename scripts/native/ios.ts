// Makes Capacitor's iOS template ours.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { edit, escapeXml, write, type Edit } from './files';
import type { Identity } from './identity';
import { splash, squareIcon } from './pictures';

const SIZES = { icon: 1024, splash: 2732, splashIcon: 480 };
const SPLASH_NAMES = ['splash-2732x2732.png', 'splash-2732x2732-1.png', 'splash-2732x2732-2.png'];
const CATEGORY = 'public.app-category.arcade-games';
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

export function applyIos(folder: string, identity: Identity): void {
  const { name, id, version, build, background } = identity;
  const app = join(folder, 'App/App');
  const project = join(folder, 'App/App.xcodeproj/project.pbxproj');
  edit(
    project,
    [/(?<=PRODUCT_BUNDLE_IDENTIFIER = )[^;]*/g, id],
    [/(?<=MARKETING_VERSION = )[^;]*/g, version],
    [/(?<=CURRENT_PROJECT_VERSION = )[^;]*/g, `${build}`],
    ...(readFileSync(project, 'utf8').includes(PRIVACY) ? [] : LIST_PRIVACY_MANIFEST),
  );
  edit(
    join(app, 'Info.plist'),
    [/(?<=<key>CFBundleDisplayName<\/key>\s*<string>)[^<]*/, escapeXml(name)],
    [
      /(<key>LSApplicationCategoryType<\/key>\s*<string>.*\s*)?<key>LSRequiresIPhoneOS/,
      `<key>LSApplicationCategoryType</key>\n\t<string>${CATEGORY}</string>\n\t<key>LSRequiresIPhoneOS`,
    ],
  );
  write(join(app, PRIVACY), readFileSync(join(__dirname, PRIVACY)));

  const pictures = join(app, 'Assets.xcassets');
  write(join(pictures, 'AppIcon.appiconset/AppIcon-512@2x.png'), squareIcon(SIZES.icon));
  const picture = splash(SIZES.splash, SIZES.splashIcon, background);
  for (const file of SPLASH_NAMES) write(join(pictures, 'Splash.imageset', file), picture);
}
