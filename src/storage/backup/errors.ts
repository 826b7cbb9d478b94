import { errorsFrom } from '../../core/errors.js';

export const backupErrors = {
  'backup-too-large': 'This file is larger than the limit of {limit} MB for a backup.',
  'backup-unreadable': 'This file could not be read. It may have been moved.',
  'backup-empty': 'This file is empty.',
  'backup-syntax': 'This backup is cut short or damaged: it is not valid JSON.',
  'not-a-backup': 'This is not a Playtags backup.',
  'newer-backup': 'This backup comes from a newer version of Playtags. Update to import it.',
  'damaged-backup': 'Nothing was imported, because one of the lists of this backup cannot be read.',
  'backup-damaged-game':
    'Nothing was imported, because game {number} of this backup cannot be read.',
  'backup-newer-game':
    'Nothing was imported, because game {number} of this backup comes from a newer version.',
  'backup-damaged-result':
    'Nothing was imported, because result {number} of this backup cannot be read.',
  'backup-damaged-item':
    'Nothing was imported, because item {number} of this backup cannot be read.',
  'backup-no-room': 'Storage is full, so nothing was imported.',
  'backup-not-stored':
    'That did not work, and nothing has changed. This browser may be blocking storage here.',
};
export const backupError = errorsFrom(backupErrors);
