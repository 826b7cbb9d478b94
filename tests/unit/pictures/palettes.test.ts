import { expect, test } from 'vitest';
import { pictureFromPixels, pictureToSvg } from '../../../src/entries/color.js';
import { crayonBox } from '../../../src/pictures/palettes/crayons.js';

test('a name is printed, and parts that differ stay different in a small box', async () => {
  const data = [
    [224, 38, 47],
    [170, 30, 40],
    [138, 84, 48],
  ].flatMap((rgb) => [...rgb, 255]);
  const picture = await pictureFromPixels(
    { width: 3, height: 1, data },
    { palette: crayonBox(24) },
  );
  expect(new Set(picture.cells).size).toBe(3);
  const two = await pictureFromPixels(
    { width: 2, height: 1, data: data.slice(0, 8) },
    { palette: crayonBox(8) },
  );
  expect(Array.from(two.cells, (color) => two.palette[color].name)).toEqual(['red', 'brown']);
  const palette = [{ color: '#af593e', name: 'Brown' }, '#ed0a3f'];
  expect(
    pictureToSvg(await pictureFromPixels({ width: 3, height: 1, data }, { palette })),
  ).toContain('>Brown<');
});
