import type { Options } from '../../core/options.js';
import type { Translate } from '../../i18n/messages.js';
import type { Naming } from '../../i18n/naming.js';
import { DEFAULT_SIZE, OUTLINES, SHAPES, type Difficulty, type Shape } from './rules/choices.js';

const messages = {
  name: 'Maze',
  comma: ', ',
  variant: '{shape} {size}',
  pictureMaze: 'Picture maze',
  square: 'Square',
  hex: 'Hexagon',
  triangle: 'Triangle',
  circle: 'Circle',
  gridSize: '{columns}×{rows}',
  ringSize: '{rings} rings',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
  heart: 'Heart',
  star: 'Star',
  pumpkin: 'Pumpkin',
  tree: 'Tree',
  fish: 'Fish',
  pictureOutline: 'Picture',
  loops: 'Loops {percent}%',
  bridges: 'Bridges',
  fog: 'Fog',
};
type Text = Translate<typeof messages>;

export function sizeTitle({ shape, size = DEFAULT_SIZE }: Options, text: Text): string {
  const [columns = 0, rows = columns] = size.split('x').map(Number);
  return shape === 'circle'
    ? text('ringSize', { rings: columns })
    : text('gridSize', { columns, rows });
}

export const naming: Naming<keyof typeof messages> = {
  messages,

  title(options, text) {
    const { shape = 'square', size, difficulty, outline, loops, bridges, reveal, fog } = options;
    const kind = text(reveal ? 'pictureMaze' : (shape as Shape));
    return [
      reveal && !size ? kind : text('variant', { shape: kind, size: sizeTitle(options, text) }),
      difficulty && text(difficulty as Difficulty),
      outline && text(OUTLINES.find((name) => name === outline) ?? 'pictureOutline'),
      loops && text('loops', { percent: Number(loops) }),
      bridges && text('bridges'),
      fog && text('fog'),
    ]
      .filter(Boolean)
      .join(text('comma'));
  },

  /** A variant reads `hex/9x16/difficulty=medium/fog=on`. */
  optionsOf(variant) {
    const [shape = '', size = '', ...extras] = variant.split('/');
    if (!SHAPES.includes(shape as Shape) || !/^\d+(x\d+)?$/.test(size)) return undefined;
    const pairs = extras.map((extra) => extra.split('=') as [string, string]);
    return { shape, size, ...Object.fromEntries(pairs) };
  },
};
