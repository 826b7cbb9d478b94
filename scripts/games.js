import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';

async function readMeta(folder) {
  const url = pathToFileURL(`src/games/${folder}/meta.ts`).href;
  return (await tsImport(url, import.meta.url)).meta;
}

const folders = readdirSync('src/games', { withFileTypes: true }).filter((it) => it.isDirectory());
const metas = await Promise.all(folders.map(({ name }) => readMeta(name)));

/** The `meta` of each folder in `src/games/`, in the order of the home page. */
export const games = metas.sort((a, b) => a.order - b.order);
