import { pathToFileURL } from 'node:url';
import { scoreBoardMessages } from '../../src/score-board/messages.ts';
import { games } from '../games.js';
import { libraryFiles, pathOf } from './source.js';

const ERROR_TABLE = /^export const (\w+Errors) =/gm;
/** Finds the codes that are in no table, but among an element's other texts. */
const ERROR_MADE = /[a-z]Error\(\s*'([a-z-]+)'|new GameError\('([a-z-]+)'/g;

/** Every `[code, default text]`, in order of code. */
export async function errorCodes() {
  const tags = await Promise.all(games.map((game) => game.loadTag()));
  const texts = Object.assign({}, ...tags.map((tag) => tag.defaultMessages), scoreBoardMessages);
  const codes = new Set();
  for (const file of libraryFiles()) {
    for (const [, table] of file.text.matchAll(ERROR_TABLE)) {
      const module = await import(pathToFileURL(pathOf(file)));
      for (const code of Object.keys(module[table])) codes.add(code);
    }
    for (const [, made, constructed] of file.text.matchAll(ERROR_MADE))
      codes.add(made ?? constructed);
  }
  return [...codes].sort().map((code) => {
    if (!texts[code]) throw new Error(`The error ${code} is in no element's defaultMessages.`);
    return [code, texts[code]];
  });
}
