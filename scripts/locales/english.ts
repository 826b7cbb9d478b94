// Every text that a language pack must have, gathered from the source.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { backupErrors } from '../../src/app/backup/errors.js';
import { CHAPTERS } from '../../src/app/progress/level-table.js';
import { zoomMessages } from '../../src/canvas/zoom.js';
import type { Phrase } from '../../src/i18n/messages.js';
import { gameMessages } from '../../src/element/messages.js';
import { raceMessages } from '../../src/element/controllers/race.js';
import { GALLERY } from '../../src/pictures/gallery/catalog.js';
import { printMessages } from '../../src/print/messages.js';
import { scoreBoardMessages } from '../../src/score-board/messages.js';
import { games as metas } from '../games.js';

export type Texts = Record<string, Phrase>;

const common: Texts = { ...gameMessages, ...zoomMessages, ...raceMessages, ...printMessages };

const withoutCommon = (texts: Texts): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([key, text]) => common[key] !== text));

/** The texts that are tables by id, and not by plural form. */
export const NAME_TABLES = ['pictureName', 'themeName'];

const byId = (pairs: string[][]) => ({ ...Object.fromEntries(pairs), other: '{name}' });

/** The first argument of each call of `t`, where it is a text or a table of plural forms. */
function phrasesIn(node: ts.Node): Phrase[] {
  const [first] =
    ts.isCallExpression(node) && node.expression.getText() === 't' ? node.arguments : [];
  if (first && ts.isStringLiteral(first))
    return [first.text, ...node.getChildren().flatMap(phrasesIn)];
  if (first && ts.isObjectLiteralExpression(first))
    return [
      Object.fromEntries(
        first.properties.map((form) => [form.name!.getText(), form.initializer.text]),
      ),
    ];
  return node.getChildren().flatMap(phrasesIn);
}

const appPhrases = readdirSync('src/app', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.ts'))
  .sort()
  .flatMap((path) =>
    phrasesIn(
      ts.createSourceFile(
        path,
        readFileSync(`src/app/${path}`, 'utf8'),
        ts.ScriptTarget.Latest,
        true,
      ),
    ),
  );

const games = await Promise.all(
  metas
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .map(async (meta) => {
      const exported = Object.entries(await import(`../../src/games/${meta.id}/messages.ts`));
      return {
        meta,
        texts: withoutCommon(exported.find(([name]) => name.endsWith('Messages'))![1] as Texts),
      };
    }),
);

const tablePhrases = [
  ...games.flatMap(({ meta }) => [meta.name, meta.blurb]),
  ...CHAPTERS.flatMap(({ title, text }) => [title, text]),
];

export const ENGLISH: Record<string, Texts> = {
  common,
  ...Object.fromEntries(games.map(({ meta, texts }) => [meta.id, texts])),
  scores: withoutCommon(scoreBoardMessages),
  app: {
    ...Object.fromEntries(
      [...appPhrases, ...tablePhrases].map((phrase) => [phrase.other ?? phrase, phrase]),
    ),
    ...backupErrors,
  },
};
Object.assign(ENGLISH.color!, {
  pictureName: byId(GALLERY.map(({ id, name }) => [id, name])),
  themeName: byId(GALLERY.map(({ theme }) => [theme, theme])),
});
