// Turns Parcel's output, in the folder named on the command line, into an installable web app.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import config from '../../capacitor.config';
import { PAGE_FILE } from '../../src/app/host/offline/protocol';
import { readPublicAddress } from '../../src/core/replay/public-address-macro';
import { associationFiles, readAppLinks } from '../native/app-links';
import { write as writeFile } from '../native/files';
import { MANIFEST, MANIFEST_FILE, withWebAppTags } from './head';
import { APPLE_ICON, drawIcon, drawPreview, MANIFEST_ICONS, PREVIEW } from './pictures';
import { PRIVACY_FILE, PRIVACY_PAGE } from './privacy-page';
import { seal } from './seal';

function build(folder: string | undefined): void {
  if (!folder) throw new Error('Name the folder that holds the built game.');
  const write = (file: string, content: string | Buffer): void =>
    writeFile(join(folder, file), content);
  for (const icon of [APPLE_ICON, ...MANIFEST_ICONS]) write(icon.file, drawIcon(icon));
  write(PREVIEW.file, drawPreview());
  write(MANIFEST_FILE, JSON.stringify(MANIFEST));
  write(PRIVACY_FILE, PRIVACY_PAGE);
  const links = readAppLinks(readPublicAddress(), process.env);
  const associations = links ? associationFiles(links, config.appId ?? '') : {};
  for (const [file, json] of Object.entries(associations)) write(file, JSON.stringify(json));
  const page = readFileSync(join(folder, PAGE_FILE), 'utf8');
  write(PAGE_FILE, withWebAppTags(page, readPublicAddress()));
  seal(folder);
}

try {
  build(process.argv[2]);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
