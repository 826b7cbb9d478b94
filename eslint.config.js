import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const games = readdirSync(new URL('src/games', import.meta.url));

/** Imports point one way: app → elements → kit. */
const mayNotImport = (folders, ...packages) => ({
  'no-restricted-imports': [
    'error',
    {
      paths: packages,
      patterns: [{ regex: `\\.\\./(${folders.join('|')})/`, message: 'See docs/architecture.md.' }],
    },
  ],
});

const impureGlobals = [...Object.keys(globals.browser), 'Date'].filter(
  (name) => !['TextDecoder', 'TextEncoder', 'atob', 'btoa'].includes(name),
);

const pure = {
  'no-restricted-globals': ['error', ...impureGlobals],
  'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
};

export default defineConfig(
  globalIgnores(['**/dist', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { 'no-console': 'error', eqeqeq: 'error', 'max-classes-per-file': 'error' },
  },
  { files: ['src/kit/**'], rules: mayNotImport(['app', 'games', 'score-board']) },
  { files: ['src/score-board/**'], rules: mayNotImport(['app', 'games']) },
  { files: ['src/kit/rules/**'], rules: pure },
  games.flatMap((game) => {
    const strangers = ['app', 'games', 'score-board', ...games.filter((other) => other !== game)];
    return [
      { files: [`src/games/${game}/**`], rules: mayNotImport(strangers) },
      {
        files: [`src/games/${game}/rules/**`],
        rules: { ...pure, ...mayNotImport([...strangers, 'kit/(?!rules)[^/]+'], 'lit') },
      },
    ];
  }),
  // Chai asserts with bare expressions such as `expect(x).to.be.true`.
  { files: ['tests/elements/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  { files: ['tests/elements/**'], languageOptions: { globals: globals.mocha } },
);
