import { translator } from '../../../i18n/page-text.js';

export const messages = {
  newerGame: '{name}: from a newer version',
  damagedGame: '{name}: damaged',
  workingNews: 'Working…',
  settingsApplied: 'The backup’s settings now apply.',
  backup: 'Backup',
  backupNote:
    'One file holds your games, pictures, scores and packs. Importing adds to what is here and removes nothing.',
  export: 'Export',
  import: 'Import',
  working: 'Working',
  useSettings: 'Use its settings',
  setAside: 'Set aside',
  setAsideNote:
    'These games cannot be opened. They are kept as they are, and a backup carries them.',
  gameCount: { one: '{count} game', other: '{count} games' },
  scoreCount: { one: '{count} score', other: '{count} scores' },
  exported: 'Exported {games} and {scores}.',
  notExported: 'The backup was not saved.',
  partSaved: 'File {number} of {total} was saved.',
  partNotSaved: 'File {number} of {total} was not saved.',
  exportedUnreadable: {
    one: 'The backup also carries {count} unreadable game.',
    other: 'The backup also carries {count} unreadable games.',
  },
  exportedFiles: 'It is in {count} files: import each of them.',
  leftOut: {
    one: 'Left out: {count} unreadable score.',
    other: 'Left out: {count} unreadable scores.',
  },
  storageUnread:
    'Storage could not be read, so these are only the open games and this visit’s scores.',
  nothingNew: 'This device already has every game and score in that backup.',
  imported: 'Imported {games} and {scores}.',
  importedItems: 'Packs, hand-ins, drawings, best runs and the like added: {count}.',
  importedUnreadable: {
    one: 'Set aside: {count} unreadable game.',
    other: 'Set aside: {count} unreadable games.',
  },
  otherSettings: 'It has other settings than this device.',
  importedSettings: 'Its settings now apply.',
  system: 'System',
  light: 'Light',
  dark: 'Dark',
  language: 'Language',
  browserLanguage: 'As the browser',
  languageOffline: 'That language needs a connection the first time.',
  theme: 'Theme',
  sounds: 'Sounds',
  vibration: 'Vibration, where the device has it',
};

export const t = translator('app', messages);
