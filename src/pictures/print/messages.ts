/** What a sheet of questions says. */
export const sheetMessages = {
  instruction:
    'Answer each question. Find the answer in the key, and give its color to every cell with that letter.',
  version: 'Version {number}',
  lighterColor: '{color} (lighter)',
  darkerColor: '{color} (darker)',
};
