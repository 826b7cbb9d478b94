import { expect, test } from 'vitest';
import { PALETTES } from '../../../src/pictures/patterns/families/town/palettes.js';
import { colorGap } from '../../../src/pictures/patterns/kit/colors.js';

test('the colors of each town palette are easy to tell apart', () => {
  for (const { hour, glass, walls, ...named } of PALETTES) {
    const colors = [...Object.values(named), ...walls.flatMap(({ wall, shade }) => [wall, shade])];
    expect(colors).toContain(glass);
    for (const [index, color] of colors.entries())
      for (const other of colors.slice(0, index))
        expect(colorGap(color, other), `${hour}: ${color} and ${other}`).toBeGreaterThanOrEqual(8);
  }
});
