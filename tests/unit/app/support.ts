import { readBackup } from '../../../src/app/backup/format.js';
import { collectBackup } from '../../../src/storage/backup/collect.js';
import { mergeBackup } from '../../../src/storage/backup/merge.js';
import { database } from '../../../src/storage/database.js';
import { RULES } from '../support/storage.js';

export const read = (backup: unknown) => readBackup(Buffer.from(JSON.stringify(backup)), RULES);
export const merge = (backup: unknown) => mergeBackup(database, 'app', read(backup));
export const collect = () => collectBackup(database, 'app', RULES);
