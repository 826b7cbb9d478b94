import { expect, test } from 'vitest';
import { withFittingName } from '../../../src/app/pages/draw/color-names.js';
import { crayonBox } from '../../../src/pictures/palettes/crayons.js';

test.each([
  ['red', '#2060e0', 'blue'],
  ['rot', '#e0262f', 'red'],
  ['rose foncé', '#d6337f', 'dark pink'],
  ['赤', '#103070', 'dark blue'],
  ['Cherry', '#2060e0', 'Cherry'],
  ['red wine', '#2060e0', 'red wine'],
  [undefined, '#2060e0', undefined],
])('%s on %s is named %s', (name, color, fitting) => {
  expect(withFittingName({ color, name }).name).toBe(fitting);
});

test('the crayons keep their names', () => {
  expect(crayonBox(24).map(withFittingName)).toEqual(crayonBox(24));
});
