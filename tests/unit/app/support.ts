import { readBackup } from '../../../src/app/backup/format.js';
import { runAtOnce } from '../../../src/core/work.js';
import { collectBackup } from '../../../src/storage/backup/collect.js';
import { mergeBackup } from '../../../src/storage/backup/merge.js';
import { database } from '../../../src/storage/database.js';
import { RULES } from '../support/storage.js';

export const readFile = (bytes) => runAtOnce(readBackup(bytes, RULES));
export const read = (backup: unknown) => readFile(Buffer.from(JSON.stringify(backup)));
export const merge = (backup: unknown) => mergeBackup(database, 'app', read(backup));
export const collect = () => collectBackup(database, 'app', RULES);
