// Lint rules, among them the layering of src/ and the exactness of its core.

import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Engines disagree on the last digits of these, and a run must be the same everywhere. */
const INEXACT_MATH =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log2 log10 log1p pow cbrt hypot';
const EXACTNESS = 'The core must give the same result on every engine.';

const NO_EXPORT_ALL = {
  selector: 'ExportAllDeclaration',
  message: 'Name what is exported: Parcel leaves the names of `export *` undefined in a late part.',
};

/** A folder may import only from those on earlier lines, types included. */
const CORE_LAYERS = [
  'physics files',
  'rules',
  'content',
  'level',
  'sim tiled',
  'rulesets',
  // The generator cannot reach the prover, so a better prover never changes what a seed gives.
  'courses',
  'prover replay editing',
  'coach progress',
];
const APP_LAYERS = [
  'host input audio workers',
  'content',
  'view profile',
  'ui',
  'shell',
  'play',
  'modes settings',
  'editor journal',
];
/** Release 1 exported the numbers of rules 1 from core/rules. */
const EXCEPTIONS = { 'src/core/rules': ['./rulesets/v1/numbers.ts'] };

/** Forbids each folder all that is not on an earlier line, so a new folder must be given a line. */
function layered(root, layers) {
  const lines = layers.map((line) => line.split(' '));
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const line = lines.findIndex((folders) => folders.includes(name));
      if (line < 0) throw new Error(`Give ${root}/${name} a place in eslint.config.mjs's layers.`);
      const allowed = [name, ...lines.slice(0, line).flat()].map((folder) => `./${folder}`);
      return {
        target: `${root}/${name}`,
        from: root,
        except: [...allowed, ...(EXCEPTIONS[`${root}/${name}`] ?? [])],
      };
    });
}

export default defineConfig(
  { ignores: ['www', 'dist', 'android', 'ios', 'src/generated', '.parcel-cache', '.cache'] },
  js.configs.recommended,
  ts.configs.strict,
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  { files: ['test/browser/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      'no-restricted-syntax': ['error', NO_EXPORT_ALL],
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: [
            { target: 'src/core', from: ['src/app', 'src/cli', 'scripts'] },
            { target: 'src/app', from: ['src/cli', 'scripts'] },
            { target: 'src/cli', from: ['src/app', 'scripts'] },
            ...layered('src/core', CORE_LAYERS),
            ...layered('src/app', APP_LAYERS),
          ],
        },
      ],
    },
  },
  {
    files: ['src/core/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: EXACTNESS,
        })),
      ],
      'no-restricted-globals': ['error', { name: 'Date', message: EXACTNESS }],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator="**"], [operator="**="]', message: EXACTNESS },
        NO_EXPORT_ALL,
      ],
    },
  },
  { files: ['test/**/*.{ts,tsx}'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
