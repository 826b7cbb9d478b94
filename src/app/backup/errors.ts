import { errorsFrom } from '../../core/errors.js';

export const backupErrors = {
  'backup-too-large': 'This file is larger than the limit of {limit} MB for a backup.',
  'backup-unreadable': 'This file could not be read. It may have been moved.',
  'backup-empty': 'This file is empty.',
  'backup-syntax': 'This backup is cut short or damaged: it is not valid JSON.',
  'not-a-backup': 'This is not a Playtags backup.',
  'newer-backup': 'This backup comes from a newer version of Playtags. Update to import it.',
  'damaged-backup': 'Nothing was imported, because {part} of this backup cannot be read. {cause}',
};
export const backupError = errorsFrom(backupErrors);
