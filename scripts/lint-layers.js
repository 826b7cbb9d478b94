// The ESLint settings that keep imports pointing down. See docs/architecture.md.
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import { readdirSync } from 'node:fs';

const games = readdirSync(new URL('../src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `games/${name}`);

/** From low to high. A folder imports only from the layers below its own. */
const LAYERS = [
  ['core'],
  ['i18n'],
  ['storage'],
  ['ui'],
  ['canvas', 'print'],
  ['pictures'],
  ['element'],
  games,
  ['score-board'],
  ['entries'],
  ['player'],
  ['homework'],
  ['app', 'iframe'],
];

/** The files of `src/pictures/` that rules may import. They are held to be as pure as rules. */
const PURE_PICTURES = [
  'src/pictures/model/**',
  'src/pictures/{image-options,picture-id,formats/parse-picture,formats/picture-bytes}.ts',
  'src/pictures/palettes/css-colors.ts',
  'src/pictures/gallery/{album,catalog,gallery,ids,load}.ts',
  'src/pictures/patterns/**',
  'src/pictures/questions/!(title).ts',
];
const RULES = 'src/games/*/rules/**';
const CONTROLLER = 'src/element/game-{controller,loader}.ts';
/** Where the core gets randomness, the time, streams and its turns of the event loop. */
const IMPURE_CORE = 'src/core/{emitter,ids,now,pack-run,packing,run-in-slices}.ts';

const ZONES = [
  ...LAYERS.flatMap((layer, level) =>
    layer.map((folder) => ({
      target: `src/${folder}`,
      from: LAYERS.slice(level)
        .flat()
        .filter((other) => other !== folder)
        .map((other) => `src/${other}`),
      // What a picture is must be known where one is stored.
      ...(folder === 'storage' && { except: ['./model'] }),
      message: 'Imports point down. See docs/architecture.md.',
    })),
  ).filter(({ from }) => from.length > 0),
  ...games.map((game) => ({
    target: `src/${game}/rules`,
    from: 'src/**',
    except: ['src/core/**', `src/${game}/rules/**`, ...PURE_PICTURES].map((glob) => `**/${glob}`),
    message: 'Rules import only the core and the pure files of pictures.',
  })),
  {
    target: PURE_PICTURES,
    from: 'src/**',
    except: ['src/core/**', '*.json', ...PURE_PICTURES].map((glob) => `**/${glob}`),
    message: 'Rules may import this file, so it must be as pure as they are.',
  },
  { target: CONTROLLER, from: ['src/ui', 'src/canvas'], message: 'The controller knows no DOM.' },
  {
    target: ['src/games/*/!(element|definition).ts', 'src/games/*/*/**'],
    from: 'src/storage',
    message: 'In a game, only element.ts and definition.ts know storage.',
  },
];

const browserGlobals = Object.keys(globals.browser);
const domGlobals = browserGlobals.filter((name) => !(name in globals.worker));
const impureGlobals = browserGlobals.filter(
  (name) => !['TextDecoder', 'TextEncoder', 'atob', 'btoa'].includes(name),
);

const NO_DATE = {
  selector: '[callee.name="Date"]',
  message: 'A Date reads the clock or the time zone.',
};
const EXACT_MATH = /^(abs|ceil|floor|imul|max|min|round|sign|sqrt|trunc|PI|SQRT2|SQRT1_2)$/;
const ONLY_EXACT_MATH = {
  selector: `[object.name="Math"][property.name!=${EXACT_MATH}], [operator="**"], [operator="**="]`,
  message: 'Engines round this differently. Use plain arithmetic, or kit/turns.ts.',
};

export const layers = [
  {
    files: ['src/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
    },
    rules: { 'import-x/no-restricted-paths': ['error', { zones: ZONES }] },
  },
  {
    files: ['src/{core,storage,player}/**', CONTROLLER, RULES, ...PURE_PICTURES],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '^@?lit($|[/-])' }] }],
      'no-restricted-globals': ['error', ...domGlobals],
    },
  },
  {
    files: ['src/core/**', RULES, ...PURE_PICTURES],
    ignores: [IMPURE_CORE],
    rules: {
      'no-restricted-globals': ['error', ...impureGlobals],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': ['error', NO_DATE],
    },
  },
  {
    files: ['src/pictures/patterns/**', 'src/games/{disks/rules/fit,maze/rules/reveal}/**'],
    rules: { 'no-restricted-syntax': ['error', NO_DATE, ONLY_EXACT_MATH] },
  },
];
