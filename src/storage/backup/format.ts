import { isList, isNumber, isRecord, isWhole } from '../../core/checks.js';
import { decodeText } from '../../core/decode-text.js';
import { GameError } from '../../core/errors.js';
import { checkResult, type GameResult } from '../../core/result.js';
import type { AnyRules } from '../../core/rules.js';
import { stage, type Work } from '../../core/work.js';
import { checkPicture } from '../../pictures/model/check-picture.js';
import { isItem, type Item } from '../items.js';
import { PICTURE_KIND, pictureIn } from '../own-pictures.js';
import { unreadableGame, type UnreadableGame } from '../unreadable.js';
import { checkGame, type BackupGame, type CheckedGame } from './checked-game.js';
import { backupError, type backupErrors } from './errors.js';

/** Version 1 also gave each game a `label`, and had own pictures only within their games. */
export const BACKUP_VERSION = 2;

/** The file, or with `CheckedGame`, what has been read from one. */
export interface Backup<Game = BackupGame> {
  games: Game[];
  results: GameResult[];
  unreadable: UnreadableGame[];
  items: Item[];
  /** The app's settings. Storage does not check them. */
  settings?: unknown;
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

function* checkEach<Value>(
  list: unknown,
  code: keyof typeof backupErrors,
  check: (value: unknown) => Work<Value>,
): Work<Value[]> {
  if (!isList(list)) throw backupError('damaged-backup');
  const values: Value[] = [];
  for (const [index, value] of list.entries()) {
    try {
      values.push(yield* stage(index / list.length, (index + 1) / list.length, check(value)));
    } catch (failure) {
      const isNewer = failure instanceof GameError && failure.code === 'newer-save';
      throw backupError(isNewer ? 'backup-newer-game' : code, { number: index + 1 });
    }
  }
  return values;
}

/** Wraps a quick check as `Work`, so that a long import can pause before it. */
const inOneStep = <Value>(check: (value: unknown) => Value) =>
  function* (value: unknown): Work<Value> {
    yield 0;
    return check(value);
  };

function checkUnreadable(value: unknown): UnreadableGame {
  if (!isRecord(value) || typeof value.game !== 'string') throw new TypeError('This is no game.');
  return unreadableGame(value.game, String(value.id), value);
}

export function checkItem(value: unknown): Item {
  if (!isItem(value)) throw new TypeError('This is no item.');
  // A damaged picture would damage every game that points to it.
  if (value.kind === PICTURE_KIND) checkPicture(pictureIn(value));
  return value;
}

/** Throws a `GameError` that names the cause unless all of the file is good. */
export function* readBackup(bytes: Uint8Array, allRules: AnyRules[]): Work<Backup<CheckedGame>> {
  const backup = parse(bytes);
  if (!isRecord(backup) || backup.app !== 'playtags' || !isNumber(backup.version))
    throw backupError('not-a-backup');
  if (backup.version > BACKUP_VERSION) throw backupError('newer-backup');
  if (!isWhole(backup.version, 1, BACKUP_VERSION)) throw backupError('not-a-backup');

  const overlong: UnreadableGame[] = [];
  // One game that takes too long to check is kept aside, and does not hold up all the others.
  function* checkOrSetAside(entry: unknown): Work<CheckedGame[]> {
    try {
      return [yield* checkGame(entry, allRules, { allowsAnyLength: true })];
    } catch (failure) {
      if (!(failure instanceof GameError && failure.code === 'overlong-save')) throw failure;
      const { puzzle, log, ...head } = (entry as BackupGame).save;
      overlong.push(unreadableGame(head.game, head.id, { head, puzzle, log }));
      return [];
    }
  }

  const games = checkEach(backup.games, 'backup-damaged-game', checkOrSetAside);
  const results = checkEach(backup.results, 'backup-damaged-result', inOneStep(checkResult));
  const unreadable = checkEach(
    backup.unreadable ?? [],
    'damaged-backup',
    inOneStep(checkUnreadable),
  );
  const items = checkEach(backup.items ?? [], 'backup-damaged-item', inOneStep(checkItem));
  return {
    games: (yield* stage(0, 0.9, games)).flat(),
    results: yield* stage(0.9, 1, results),
    unreadable: [...(yield* stage(1, 1, unreadable)), ...overlong],
    items: yield* stage(1, 1, items),
    settings: backup.settings,
  };
}
