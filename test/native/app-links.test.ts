// The files by which a site vouches for the apps.

import { associationFiles, readAppLinks } from '../../scripts/native/app-links';

const ADDRESS = 'https://example.org/whisker/?from=app';
const [FIRST, SECOND] = ['AB', '0C'].map((pair) => Array(32).fill(pair).join(':')) as [
  string,
  string,
];

test("the publisher's settings give both files", () => {
  const links = readAppLinks(ADDRESS, {
    WHISKER_ANDROID_FINGERPRINTS: `${FIRST.toLowerCase()}, ${SECOND}`,
    WHISKER_APPLE_TEAM_ID: 'ABCDE12345',
  });
  expect(associationFiles(links!, 'org.example.cat')).toEqual({
    '.well-known/assetlinks.json': [
      {
        relation: ['delegate_permission/common.handle_all_urls'],
        target: {
          namespace: 'android_app',
          package_name: 'org.example.cat',
          sha256_cert_fingerprints: [FIRST, SECOND],
        },
      },
    ],
    '.well-known/apple-app-site-association': {
      applinks: {
        details: [
          { appIDs: ['ABCDE12345.org.example.cat'], components: [{ '/': '/whisker/', '#': '?*' }] },
        ],
      },
    },
  });
});

test('without them there are no files, and without an address no links', () => {
  expect(associationFiles(readAppLinks(ADDRESS, {})!, 'org.example.cat')).toEqual({});
  expect(readAppLinks('', {})).toBeNull();
});

test.each([
  [ADDRESS, { WHISKER_ANDROID_FINGERPRINTS: 'AB:CD' }, 'WHISKER_ANDROID_FINGERPRINTS'],
  [ADDRESS, { WHISKER_APPLE_TEAM_ID: 'My team' }, 'WHISKER_APPLE_TEAM_ID'],
  ['', { WHISKER_APPLE_TEAM_ID: 'ABCDE12345' }, 'WHISKER_PUBLIC_URL'],
  ['http://example.org/', { WHISKER_ANDROID_FINGERPRINTS: FIRST }, 'WHISKER_PUBLIC_URL'],
])('"%s" with %j is refused for its %s', (address, settings, cause) => {
  expect(() => readAppLinks(address, settings)).toThrow(cause);
});
