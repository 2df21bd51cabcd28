// Applies all that is ours to a generated native project. Applying it again changes nothing.

import { join } from 'node:path';
import config from '../../capacitor.config';
import { version } from '../../package.json';
import { AssetError, PROJECT_ROOT } from '../assets/source';
import { applyAndroid } from './android';
import { identityOf } from './identity';
import { applyIos } from './ios';

const platform = process.argv[2];
try {
  if (platform !== 'android' && platform !== 'ios') throw new AssetError('Name android or ios.');
  const apply = platform === 'android' ? applyAndroid : applyIos;
  apply(join(PROJECT_ROOT, platform), identityOf(config, version));
} catch (error) {
  if (!(error instanceof AssetError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
