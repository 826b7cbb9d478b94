// Every text that a language pack must have, gathered from the tables in the source.
import { readdirSync } from 'node:fs';
import { zoomMessages } from '../../src/canvas/zoom.js';
import { raceMessages } from '../../src/element/controllers/race.js';
import { gameMessages } from '../../src/element/messages.js';
import { GAMES, PICTURE_GAME } from '../../src/games/registry.js';
import type { Phrase } from '../../src/i18n/messages.js';
import { GALLERY } from '../../src/pictures/gallery/catalog.js';
import { linkErrors } from '../../src/player/errors.js';
import { printMessages } from '../../src/print/messages.js';
import { scoreBoardMessages } from '../../src/score-board/messages.js';
import { backupErrors } from '../../src/storage/backup/errors.js';

export type Texts = Record<string, Phrase>;

/** The texts that are tables by id, and not by plural form. */
export const NAME_TABLES = ['pictureName', 'themeName', 'chapterTitle', 'chapterText'];

const byId = (pairs) => ({ ...Object.fromEntries(pairs), other: '{name}' });

/** Tables that share a section of a pack must agree on the keys that they share. */
function merged(...tables: Texts[]): Texts {
  const all: Texts = {};
  for (const [key, phrase] of tables.flatMap(Object.entries)) {
    if (key in all && JSON.stringify(all[key]) !== JSON.stringify(phrase))
      throw new Error(`The key ${key} stands for two texts.`);
    all[key] = phrase;
  }
  return all;
}

const common = merged(gameMessages, zoomMessages, raceMessages, printMessages);

const withoutCommon = (texts: Texts): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([key, text]) => common[key] !== text));

async function gameSection({ id, messages }) {
  const exported = Object.entries(await import(`../../src/games/${id}/messages.ts`));
  const [, ofTag] = exported.find(([name]) => name.endsWith('Messages'))!;
  return [id, withoutCommon(merged(ofTag as Texts, messages))];
}

const appTables = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /^(app|player|homework|iframe)\/(.*\/)?messages\.ts$/.test(path))
  .sort()
  .map(async (path) => (await import(/* @vite-ignore */ `../../src/${path}`)).messages);

export const ENGLISH: Record<string, Texts> = {
  common,
  ...Object.fromEntries(await Promise.all(GAMES.map(gameSection))),
  scores: withoutCommon(scoreBoardMessages),
  app: withoutCommon(merged(...(await Promise.all(appTables)), linkErrors, backupErrors)),
};
Object.assign(ENGLISH[PICTURE_GAME.id]!, {
  pictureName: byId(GALLERY.map(({ id, name }) => [id, name])),
  themeName: byId(GALLERY.map(({ theme }) => [theme, theme])),
});
for (const { id, journey } of GAMES) {
  if (!journey) continue;
  Object.assign(ENGLISH[id]!, {
    chapterTitle: byId(journey.chapters.map(({ number, title }) => [number, title])),
    chapterText: byId(journey.chapters.map(({ number, text }) => [number, text])),
  });
}
