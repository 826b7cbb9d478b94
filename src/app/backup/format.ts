import { isList, isNumber, isRecord } from '../../core/checks.js';
import { decodeText } from '../../core/decode-text.js';
import { errorsFrom, GameError } from '../../core/errors.js';
import { checkResult, type GameResult } from '../../core/result.js';
import type { AnyRules } from '../../core/rules.js';
import { checkGame, type BackupGame, type CheckedGame } from '../../storage/backup/checked-game.js';
import { checkSettings, type Settings } from '../settings.js';

export const BACKUP_VERSION = 1;
export const MAX_BACKUP_MEGABYTES = 100;

export const backupError = errorsFrom({
  'backup-too-large': 'This file is larger than the limit of {limit} MB for a backup.',
  'backup-unreadable': 'This file could not be read. It may have been moved.',
  'backup-empty': 'This file is empty.',
  'backup-syntax': 'This backup is cut short or damaged: it is not valid JSON.',
  'not-a-backup': 'This is not a Playtags backup.',
  'newer-backup': 'This backup comes from a newer version of Playtags. Update to import it.',
  'damaged-backup': 'Nothing was imported, because {part} of this backup cannot be read. {cause}',
});

/** The file. */
export interface Backup {
  app: 'playtags';
  version: number;
  games: BackupGame[];
  results: GameResult[];
  settings?: Settings;
}

/** A backup in which everything has been checked. */
export interface Contents {
  games: CheckedGame[];
  results: GameResult[];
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

function checkEach<Item>(list: unknown, name: string, check: (item: unknown) => Item): Item[] {
  if (!isList(list))
    throw backupError('damaged-backup', { part: `the list of ${name}s`, cause: '' });
  return list.map((item, index) => {
    try {
      return check(item);
    } catch (failure) {
      const cause =
        failure instanceof GameError && failure.code === 'newer-save' ? failure.message : '';
      throw backupError('damaged-backup', { part: `${name} ${index + 1}`, cause });
    }
  });
}

/** Throws a `GameError` that names the cause unless all of the file is good. */
export function readBackup(bytes: Uint8Array, allRules: AnyRules[]): Contents {
  const backup = parse(bytes);
  if (!isRecord(backup) || backup.app !== 'playtags' || !isNumber(backup.version))
    throw backupError('not-a-backup');
  if (backup.version !== BACKUP_VERSION)
    throw backupError(backup.version > BACKUP_VERSION ? 'newer-backup' : 'not-a-backup');
  return {
    games: checkEach(backup.games, 'game', (entry) => checkGame(entry, allRules)),
    results: checkEach(backup.results, 'result', checkResult),
    settings: checkSettings(backup.settings),
  };
}
