import { errorsFrom, GameError } from '../core/errors.js';

export const storageErrors = {
  'storage-full': 'Storage is full, so nothing is being saved. Saving resumes when there is room.',
  'storage-blocked':
    'This browser blocks storage here, so progress lasts only while the page is open.',
  'storage-old-tab':
    'An older version is open in another tab. Close that tab to see your saved games and to go on saving.',
  'storage-outdated':
    'A newer version has been opened on this device, so nothing is being saved here. Reload this page.',
};

export const storedGameErrors = {
  'save-set-aside': 'A saved game is damaged. It has been set aside, and you can play on.',
  'newer-save-set-aside':
    'A saved game comes from a newer version. It has been set aside, and you can play on.',
  'deleted-elsewhere': 'This puzzle was deleted in another tab, so another is shown here.',
  'stale-tab': 'This game went on in another tab, so the newer progress is shown here.',
};

export const storedResultErrors = {
  'results-set-aside':
    'Some stored results are damaged or from a newer version. They are kept, but not shown.',
};

export const storageError = errorsFrom({
  ...storageErrors,
  ...storedGameErrors,
  ...storedResultErrors,
});

export function explainStorageFailure(failure: unknown): GameError {
  if (failure instanceof GameError) return failure;
  const name = (failure as Error | null)?.name;
  if (name === 'VersionError') return storageError('storage-outdated');
  return storageError(name === 'QuotaExceededError' ? 'storage-full' : 'storage-blocked');
}

/** Storage itself is failing, as opposed to holding something unreadable. */
export const isStorageFailure = ({ code }: GameError): boolean => code in storageErrors;

export const isSetAside = ({ code }: GameError): boolean => code.endsWith('set-aside');
