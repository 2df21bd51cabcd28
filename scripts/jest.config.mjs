// One project for every test, so that a source file is compiled once. scripts/test.mjs has the suites.

import { ROOT } from './project.mjs';

export default {
  rootDir: ROOT,
  roots: ['<rootDir>/test'],
  testRegex: '\\.test\\.tsx?$',
  transform: { '\\.(tsx?|m?js)$': ['ts-jest', { tsconfig: '<rootDir>/test/tsconfig.json' }] },
  // Preact, and the source from which EaselJS is imported, are ES modules.
  transformIgnorePatterns: ['^(?!.*(easeljs.src|preact)).*\\.m?js$'],
  moduleNameMapper: { '\\.css$': '<rootDir>/test/support/no-styles.ts' },
  // Looking a global up through jest's sandbox is slow, and the simulation and prover lean on these.
  sandboxInjectedGlobals: ['Math', 'Infinity', 'Number', 'Object', 'Array', 'Map', 'Set'],
  // Only there to end a hang, so it is generous.
  testTimeout: 120_000,
};
