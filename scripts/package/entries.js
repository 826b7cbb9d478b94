import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { games } from '../games.js';

export const packageJson = JSON.parse(readFileSync('package.json', 'utf8'));

const entry = (name, source) => ({
  name,
  source,
  specifier: name === 'index' ? packageJson.name : `${packageJson.name}/${name}`,
  built: `dist/lib/entries/${name}.js`,
});

/** One entry for each tag, under the tag's name. */
export const tagEntries = [
  ...games.map(({ id, tag }) => ({ tag, folder: `src/games/${id}` })),
  { tag: 'score-board', folder: 'src/score-board' },
].map(({ tag, folder }) => ({ ...entry(tag, `${folder}/index.ts`), folder }));

const fileEntries = readdirSync('src/entries')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => entry(basename(file, '.ts'), `src/entries/${file}`));

const isRoot = ({ name }) => name === 'index';

/** Every module that the package's wildcard export reaches. */
export const entries = [
  ...fileEntries.filter(isRoot),
  ...tagEntries,
  ...fileEntries.filter((each) => !isRoot(each)),
];
