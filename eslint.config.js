import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layers } from './scripts/lint-layers.js';

export default defineConfig(
  globalIgnores(['**/dist', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.{ts,tsx}'], rules: { '@typescript-eslint/consistent-type-imports': 'error' } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-console': ['error', { allow: ['error'] }],
      eqeqeq: 'error',
      'max-classes-per-file': 'error',
    },
  },
  layers,
  // Chai asserts with bare expressions such as `expect(x).to.be.true`.
  { files: ['tests/elements/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  { files: ['tests/elements/**'], languageOptions: { globals: globals.mocha } },
);
