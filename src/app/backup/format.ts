import { isList, isNumber, isRecord } from '../../core/checks.js';
import { decodeText } from '../../core/decode-text.js';
import { GameError } from '../../core/errors.js';
import { checkResult, type GameResult } from '../../core/result.js';
import type { AnyRules } from '../../core/rules.js';
import { stage, type Work } from '../../core/work.js';
import { checkGame, type BackupGame } from '../../storage/backup/checked-game.js';
import type { BackupContents } from '../../storage/backup/merge.js';
import { unreadableGame, type UnreadableGame } from '../../storage/game-records.js';
import { isItem, type Item } from '../../storage/item-store.js';
import { checkSettings, type Settings } from '../settings.js';
import { explain, t } from '../text.js';
import { backupError } from './errors.js';

export const BACKUP_VERSION = 1;
export const MAX_BACKUP_MEGABYTES = 100;

/** The file. */
export interface Backup {
  app: 'playtags';
  version: number;
  games: BackupGame[];
  results: GameResult[];
  unreadable: UnreadableGame[];
  items?: Item[];
  settings?: Settings;
}

/** A backup in which everything has been checked. */
export interface Contents extends BackupContents {
  settings: Settings | undefined;
}

function parse(bytes: Uint8Array): unknown {
  const text = decodeText(bytes).trim();
  if (!text) throw backupError('backup-empty');
  try {
    return JSON.parse(text);
  } catch {
    throw backupError(/^\{|"playtags"/.test(text) ? 'backup-syntax' : 'not-a-backup');
  }
}

function* checkEach<Item>(
  list: unknown,
  nameOf: (number: number) => string,
  check: (item: unknown) => Work<Item>,
): Work<Item[]> {
  if (!isList(list))
    throw backupError('damaged-backup', { part: t('one of the lists'), cause: '' });
  const items: Item[] = [];
  for (const [index, item] of list.entries()) {
    try {
      items.push(yield* stage(index / list.length, (index + 1) / list.length, check(item)));
    } catch (failure) {
      const cause =
        failure instanceof GameError && failure.code === 'newer-save' ? explain(failure) : '';
      throw backupError('damaged-backup', { part: nameOf(index + 1), cause });
    }
  }
  return items;
}

function* checkOneResult(value: unknown): Work<GameResult> {
  yield 0;
  return checkResult(value);
}

function* checkUnreadable(value: unknown): Work<UnreadableGame> {
  yield 0;
  if (!isRecord(value) || typeof value.game !== 'string') throw new TypeError('This is no game.');
  return unreadableGame(value.game, String(value.id), value);
}

function* checkItem(value: unknown): Work<Item> {
  yield 0;
  if (!isItem(value)) throw new TypeError('This is no item.');
  return value;
}

/** Throws a `GameError` that names the cause unless all of the file is good. */
export function* readBackup(bytes: Uint8Array, allRules: AnyRules[]): Work<Contents> {
  const backup = parse(bytes);
  if (!isRecord(backup) || backup.app !== 'playtags' || !isNumber(backup.version))
    throw backupError('not-a-backup');
  if (backup.version !== BACKUP_VERSION)
    throw backupError(backup.version > BACKUP_VERSION ? 'newer-backup' : 'not-a-backup');
  return {
    games: yield* stage(
      0,
      0.9,
      checkEach(
        backup.games,
        (number) => t('game {number}', { number }),
        (entry) => checkGame(entry, allRules),
      ),
    ),
    results: yield* stage(
      0.9,
      1,
      checkEach(backup.results, (number) => t('result {number}', { number }), checkOneResult),
    ),
    unreadable: yield* stage(
      1,
      1,
      checkEach(
        backup.unreadable ?? [],
        (number) => t('unreadable game {number}', { number }),
        checkUnreadable,
      ),
    ),
    items: yield* stage(
      1,
      1,
      checkEach(backup.items ?? [], (number) => t('item {number}', { number }), checkItem),
    ),
    settings: checkSettings(backup.settings),
  };
}
