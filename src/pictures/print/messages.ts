/** What a sheet of questions says. */
export const sheetMessages = {
  instruction:
    'Answer each question. Find its color in the key, and color the cells with its letter.',
  version: 'Version {number}',
  lighterColor: '{color} (lighter)',
  darkerColor: '{color} (darker)',
};
