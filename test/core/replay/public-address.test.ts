// The address that a build is given for its links.

import { readPublicAddress } from '../../../src/core/replay/public-address-macro';

function addressFor(WHISKER_PUBLIC_URL: string | undefined) {
  jest.replaceProperty(process, 'env', { WHISKER_PUBLIC_URL });
  return readPublicAddress();
}

afterEach(() => jest.restoreAllMocks());

test('it is taken as given, and may be left out', () => {
  expect(addressFor('https://example.org/cat/ ')).toBe('https://example.org/cat/');
  expect(addressFor(undefined)).toBe('');
});

test.each(['example.org', 'https://', 'https://example.org/#top', 'https://example.org/a b'])(
  '%s stops the build',
  (address) => expect(() => addressFor(address)).toThrow('WHISKER_PUBLIC_URL'),
);
