// What makes a shared link open the installed app. The app claims the public address, and the site
// vouches for the app in two files, with values that only the publisher has.

import { AssetError } from '../assets/source';

export interface AppLinks {
  readonly host: string;
  /** The game's page alone, so that the rest of the site stays in the browser. */
  readonly path: string;
  /** Of the certificates that sign the Android app. */
  readonly fingerprints: readonly string[];
  /** '' if there is none. */
  readonly appleTeam: string;
}

const FINGERPRINT = /^([\dA-F]{2}:){31}[\dA-F]{2}$/;
const APPLE_TEAM = /^[\dA-Z]{10}$/;

/** Null without an address that the systems can verify: one with https, on its usual port. */
export function readAppLinks(address: string, settings: NodeJS.ProcessEnv): AppLinks | null {
  const { WHISKER_ANDROID_FINGERPRINTS = '', WHISKER_APPLE_TEAM_ID = '' } = settings;
  const fingerprints = WHISKER_ANDROID_FINGERPRINTS.toUpperCase().match(/[^\s,]+/g) ?? [];
  const appleTeam = WHISKER_APPLE_TEAM_ID.trim();
  const wrong = fingerprints.find((fingerprint) => !FINGERPRINT.test(fingerprint));
  if (wrong) {
    throw new AssetError(
      `WHISKER_ANDROID_FINGERPRINTS has "${wrong}". Give SHA-256 fingerprints: 32 pairs of hex digits with colons between.`,
    );
  }
  if (appleTeam && !APPLE_TEAM.test(appleTeam))
    throw new AssetError(
      `WHISKER_APPLE_TEAM_ID is "${appleTeam}". Give its ten capitals and digits.`,
    );

  const url = address ? new URL(address) : undefined;
  if (url?.protocol === 'https:' && !url.port)
    return { host: url.hostname, path: url.pathname, fingerprints, appleTeam };
  if (fingerprints.length === 0 && !appleTeam) return null;
  throw new AssetError('Links can open the app only if WHISKER_PUBLIC_URL has https and no port.');
}

/** By their paths from the root of the host. */
export function associationFiles(links: AppLinks, appId: string): Record<string, object> {
  const { path, fingerprints, appleTeam } = links;
  const android = {
    relation: ['delegate_permission/common.handle_all_urls'],
    target: {
      namespace: 'android_app',
      package_name: appId,
      sha256_cert_fingerprints: fingerprints,
    },
  };
  // Only with a fragment, which is where a link keeps its run or level.
  const apple = { appIDs: [`${appleTeam}.${appId}`], components: [{ '/': path, '#': '?*' }] };
  return {
    ...(fingerprints.length > 0 && { '.well-known/assetlinks.json': [android] }),
    ...(appleTeam && {
      '.well-known/apple-app-site-association': { applinks: { details: [apple] } },
    }),
  };
}
