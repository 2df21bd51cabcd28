// The name, id and version that are applied to the native projects.

import config from '../../capacitor.config';
import { identityOf } from '../../scripts/native/identity';

test('each later version has a higher build number', () => {
  const versions = ['0.1.0', '0.1.999', '0.2.0', '0.999.999', '1.0.0'];
  const builds = versions.map((version) => identityOf(config, version).build);
  expect(builds).toEqual([1000, 1999, 2000, 999_999, 1_000_000]);
});

test.each([
  [{}, '1.0.0-beta', 'version'],
  [{}, '1.1000.0', 'version'],
  [{ appId: 'my-game' }, '1.0.0', 'appId'],
  [{ appName: ' ' }, '1.0.0', 'appName'],
  [{ backgroundColor: 'navy' }, '1.0.0', 'backgroundColor'],
])('%j at %s is refused for its %s', (change, version, cause) => {
  expect(() => identityOf({ ...config, ...change }, version)).toThrow(cause);
});
