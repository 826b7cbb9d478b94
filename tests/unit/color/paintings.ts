import fc from 'fast-check';
import { rules as colorRules } from '../../../src/games/color/rules/rules.js';
import { parsePicture } from '../../../src/pictures/formats/parse-picture.js';
import { startSession } from '../support/sessions.js';

export const pictureOf = (rows, palette = { 1: '#e11d48', 2: '#1d4ed8', 3: '#fde047' }) =>
  parsePicture(JSON.stringify({ name: 'Test', palette, rows }));

export const paintingOf = (picture, mode = 'guided', id = 'test') =>
  startSession(colorRules, { id, mode, picture }).session;

/** Small pictures of up to three colors with blanks, and at least one cell to fill. */
export const anyPicture = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }))
  .chain(([columns, rows]) => {
    const row = fc.string({
      unit: fc.constantFrom(...'.123'),
      minLength: columns,
      maxLength: columns,
    });
    return fc.array(row, { minLength: rows, maxLength: rows });
  })
  .filter((rows) => /\d/.test(rows.join('')))
  .map((rows) => pictureOf(rows));
