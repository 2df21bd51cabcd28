// Lint rules, among them the layering of src/ and the exactness of its core.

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
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: [
            { target: 'src/core', from: ['src/app', 'src/cli', 'scripts'] },
            { target: 'src/app', from: ['src/cli', 'scripts'] },
            { target: 'src/cli', from: ['src/app', 'scripts'] },
            // A better prover must never change what a seed generates.
            { target: ['src/core/courses', 'src/core/sim'], from: 'src/core/prover' },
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
      ],
    },
  },
  { files: ['test/**/*.{ts,tsx}'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
