import { placed, svgNode, type SvgNode } from '../../core/svg.js';
import { LETTER_WIDTH } from '../../print/sheet.js';
import { inkOn, luminanceOf } from '../model/colors.js';
import { labelWidth } from '../model/labels.js';
import { countByColor, type NamedColor, type Picture } from '../model/picture.js';

/** In millimetres on a worksheet. */
const SWATCH = 6.5;
const ROW = 8;
const ENTRY_WIDTH = 30.5;
const TEXT = { label: 3.8, name: 2.9, count: 2.6 };

interface Named {
  name: string;
  color: string;
}

/** Colors that share a name are numbered from light to dark, for a key printed in black and white. */
function shadeOf(entry: Named, entries: Named[]): string {
  const namesakes = entries
    .filter(({ name }) => name === entry.name)
    .sort((a, b) => luminanceOf(b.color) - luminanceOf(a.color));
  return namesakes.length > 1 ? ` ${namesakes.indexOf(entry) + 1}/${namesakes.length}` : '';
}

/** Each color in use with its label, its name and its number of cells, in rows that fill `width`. */
export function colorKey(picture: Picture, width: number, nameOf: (entry: NamedColor) => string) {
  const counts = countByColor(picture);
  const entries = picture.palette
    .map((entry, index) => ({ ...entry, name: nameOf(entry), count: counts[index]! }))
    .filter(({ count }) => count > 0);
  const longest = Math.max(...entries.map(({ label }) => labelWidth(label)));
  const swatchWidth = Math.max(SWATCH, longest * TEXT.label * LETTER_WIDTH + 1.5);
  const longestName = Math.max(...entries.map(({ name }) => labelWidth(name)));
  const nameWidth = Math.max(ENTRY_WIDTH - SWATCH, longestName * TEXT.name * LETTER_WIDTH);
  const perRow = Math.max(1, Math.floor(width / (nameWidth + swatchWidth)));
  const x = swatchWidth + 1.2;

  const nodes: SvgNode[] = entries.map((entry, index) => {
    const { label, color, name, count } = entry;
    return placed(((index % perRow) * width) / perRow, Math.floor(index / perRow) * ROW, 1, [
      svgNode('rect', {
        width: swatchWidth,
        height: SWATCH,
        rx: 1,
        fill: color,
        stroke: '#222',
        'stroke-width': 0.2,
      }),
      svgNode(
        'text',
        {
          x: swatchWidth / 2,
          y: 4.6,
          'font-size': TEXT.label,
          'font-weight': 'bold',
          'text-anchor': 'middle',
          fill: inkOn(color),
        },
        [label],
      ),
      svgNode('text', { x, y: 2.7, 'font-size': TEXT.name }, [name + shadeOf(entry, entries)]),
      svgNode('text', { x, y: 6, 'font-size': TEXT.count, fill: '#555' }, [`× ${count}`]),
    ]);
  });
  return { nodes, height: Math.ceil(entries.length / perRow) * ROW };
}
