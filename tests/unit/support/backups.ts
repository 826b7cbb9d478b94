import { runAtOnce } from '../../../src/core/work.js';
import { collectBackup } from '../../../src/storage/backup/collect.js';
import { readBackup } from '../../../src/storage/backup/format.js';
import { mergeBackup } from '../../../src/storage/backup/merge.js';
import { openTab, RULES } from './storage.js';

export const readFile = (bytes) => runAtOnce(readBackup(bytes, RULES));
export const read = (backup: unknown) => readFile(Buffer.from(JSON.stringify(backup)));
export const merge = (backup: unknown) => mergeBackup(openTab(), read(backup));
export const collect = () => collectBackup(openTab(), RULES);

/** The games of a version 1 backup, as a new backup has them. */
export const gamesOf = ({ games }) =>
  games.map(({ updatedAt, save }) => ({ updatedAt, save: { ...save, version: 2 } }));
