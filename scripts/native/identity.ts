// The app's name, id, version and colour, from capacitor.config.ts and package.json.

import { AssetError } from '../assets/source';

export interface Identity {
  readonly name: string;
  readonly id: string;
  readonly version: string;
  /** The stores want a whole number that grows with each release. */
  readonly build: number;
  /** As #rrggbb. */
  readonly background: string;
}

/** Each part of a version has three digits of the build number. */
const PART_LIMIT = 1000;

export function identityOf(
  { appName = '', appId = '', backgroundColor = '' },
  version: string,
): Identity {
  if (!/^\d{1,3}\.\d{1,3}\.\d{1,3}$/.test(version))
    throw new AssetError(`The stores need a version such as 1.2.3, not "${version}".`);
  if (!/^[a-z][a-z\d]*(\.[a-z][a-z\d]*)+$/i.test(appId))
    throw new AssetError(`The appId must be like org.example.game, not "${appId}".`);
  if (!/^#[\da-f]{6}$/i.test(backgroundColor))
    throw new AssetError(`The backgroundColor must be like #120f24, not "${backgroundColor}".`);
  if (appName.trim() === '') throw new AssetError('The appName is empty.');
  const build = version.split('.').reduce((sum, part) => sum * PART_LIMIT + Number(part), 0);
  return { name: appName, id: appId, version, build, background: backgroundColor };
}
