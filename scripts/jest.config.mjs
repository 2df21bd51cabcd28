// The test suites, split by what each needs before it can run.

import { ROOT } from './project.mjs';

const PROOFS = '/test/proofs/';
const BROWSER = '/test/browser/';
const ENGINES = '/test/engines/';
const PACKAGE = '/test/package/';
const BUILT = '\\.built\\.test\\.ts$';

const shared = {
  rootDir: ROOT,
  roots: ['<rootDir>/test'],
  transform: { '\\.(tsx?|m?js)$': ['ts-jest', { tsconfig: '<rootDir>/test/tsconfig.json' }] },
  // Preact, and the source from which EaselJS is imported, are ES modules.
  transformIgnorePatterns: ['^(?!.*(easeljs.src|preact)).*\\.m?js$'],
  moduleNameMapper: { '\\.css$': '<rootDir>/test/support/no-styles.ts' },
  // Looking a global up through jest's sandbox is slow, and the simulation leans on Math.
  sandboxInjectedGlobals: ['Math'],
};

const project = (displayName, testRegex, testPathIgnorePatterns = []) => ({
  ...shared,
  displayName,
  testRegex,
  testPathIgnorePatterns,
});

export default {
  rootDir: ROOT,
  // Only there to end a hang, so it is generous. Jest ignores it inside a project.
  testTimeout: 120_000,
  projects: [
    project('unit', '\\.test\\.tsx?$', [PROOFS, BROWSER, ENGINES, PACKAGE, BUILT]),
    project('proofs', `${PROOFS}.*\\.test\\.ts$`, [BUILT]),
    project('built', BUILT),
    project('browser', `${BROWSER}.*\\.test\\.tsx?$`, [BUILT]),
    project('engines', `${ENGINES}.*\\.test\\.ts$`),
    project('package', `${PACKAGE}.*\\.test\\.ts$`),
  ],
};
