// Applies all that is ours to a generated native project. Applying it again changes nothing.

import { join } from 'node:path';
import config from '../../capacitor.config';
import { version } from '../../package.json';
import { readPublicAddress } from '../../src/core/replay/public-address-macro';
import { AssetError, PROJECT_ROOT } from '../assets/source';
import { applyAndroid } from './android';
import { readAppLinks } from './app-links';
import { identityOf } from './identity';
import { applyIos } from './ios';

const platform = process.argv[2];
try {
  if (platform !== 'android' && platform !== 'ios') throw new AssetError('Name android or ios.');
  const apply = platform === 'android' ? applyAndroid : applyIos;
  const links = readAppLinks(readPublicAddress(), process.env);
  apply(join(PROJECT_ROOT, platform), identityOf(config, version), links);
} catch (error) {
  if (!(error instanceof AssetError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
