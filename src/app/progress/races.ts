// Challenges and best runs. They use only the tags' public members.
import { isRecord } from '../../core/checks.js';
import { formatTime } from '../../core/clock.js';
import type { GameMeta } from '../../core/meta.js';
import { puzzleKey, type Options } from '../../core/options.js';
import { checkSave, packSave, unpackSave, type CheckedSave } from '../../entries/saves.js';
import { itemStore } from '../../storage/item-store.js';
import { inputField } from '../../ui/fields.js';
import type { GameTag } from '../game-tag.js';
import { urlOf } from '../links.js';
import { openShareDialog } from '../share/share-dialog.js';
import type { Shell } from '../shell.js';
import { STORAGE_KEY } from '../storage-key.js';
import { t } from '../text.js';
import { MOST_NAME_LETTERS, type Rival } from './rival.js';

const items = () => itemStore(STORAGE_KEY);
const keyOf = (game: string, options: Options) => `${game} ${puzzleKey(options)}`;

/** A maze is a race against the clock, and a disk game one for points. */
function beats(run: CheckedSave, other: CheckedSave): boolean {
  if (run.assisted !== other.assisted) return other.assisted;
  return run.game === 'maze' || run.score === other.score
    ? run.elapsedMs < other.elapsedMs
    : run.score > other.score;
}

async function stored(kind: string, id: string): Promise<Rival | undefined> {
  const value = (await items().list(kind)).find((item) => item.id === id)?.value;
  return isRecord(value) && typeof value.packed === 'string'
    ? (value as unknown as Rival)
    : undefined;
}

/** Keeps the ended game if it is the best of its puzzle, and gives the best. Without `isWanted`, only where one is kept already. */
export async function keepBest(
  game: string,
  element: GameTag,
  isWanted: boolean,
): Promise<Rival | undefined> {
  const [saved, id] = [element.save(), keyOf(game, element.state.options)];
  const best = await stored('best', id);
  if (!best && !isWanted) return undefined;
  const known = best && (await unpackSave(best.packed).catch(() => undefined));
  if (known && !beats(checkSave(saved), checkSave(known))) return best;
  const run = { packed: await packSave(saved) };
  await items().put('best', id, run);
  return run;
}

/** The rival that the player last took on in a game, so that a reload keeps the race. */
export const lastRival = (game: string): Promise<Rival | undefined> => stored('rival', game);

export const keepRival = (game: string, rival: Rival | undefined): Promise<void> =>
  items().put('rival', game, rival);

export async function openChallengeDialog(
  shell: Shell,
  game: GameMeta,
  element: GameTag,
): Promise<void> {
  const rival = await packSave(element.save());
  const { score, elapsedMs, assisted } = element.state;
  const result = game.id === 'maze' ? formatTime(elapsedMs) : String(score);
  const known = (await items().list('name'))[0]?.value;
  let name = typeof known === 'string' ? known : '';
  const rename = (typed: string) => {
    name = typed;
    void items().put('name', 'own', typed);
    shell.refresh();
  };
  openShareDialog(shell, {
    title: `Playtags: ${t(game.name)}`,
    text: assisted
      ? t('Can you beat my {result}, with help?', { result })
      : t('Can you beat my {result}?', { result }),
    get url() {
      return urlOf(game.id, { rival, ...(name.trim() && { name: name.trim() }) });
    },
    puzzle: { game: game.id, options: element.state.options },
    fields: () =>
      inputField(t('Your name, if you like'), name, rename, { maxLength: MOST_NAME_LETTERS }),
  });
}
