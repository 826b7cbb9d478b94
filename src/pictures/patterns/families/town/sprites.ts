import type { PatternSize } from '../../catalog.js';
import type { Color } from '../../kit/colors.js';
import type { Dice } from '../../kit/dice.js';
import type { Spot, Surface } from '../../kit/surface.js';
import type { Palette } from './palettes.js';

/** A picture in the making. */
export interface Town {
  surface: Surface;
  dice: Dice;
  colors: Palette;
  size: PatternSize;
  side: number;
  /** How much larger things are than in a small picture. */
  unit: number;
  /** The paints come in turn, so that neighbors differ. */
  nextPaint: () => Palette['walls'][number];
  /** Roofs on which a cat could sit. */
  perches: Spot[];
}

/**
 * Spaces part the rows, and `stamp` gives each letter its color.
 * A second drawing is for medium and large pictures.
 */
const SPRITES = {
  cat: [
    'a...a.. aaaaa.a alala.a aaaaaaa .aaaaa.',
    'a...a.. aaaaa.. alala.a aaaaa.a .aaa..a .aaaaaa',
  ],
  bird: ['ss.ss .sss.', 'ss...ss .ss.ss. ..sss..'],
  star: ['.y. yyy .y.'],
  balloon: [
    '.awa. aawaa aawaa .awa. ..k.. .ooo.',
    '..aawaa.. .aawwwaa. aaawwwaaa aaawwwaaa yyyyyyyyy .aawwwaa. ..aawaa.. ...k.k... ...k.k... ...ooo... ...ooo...',
  ],
  lamp: ['.k. kkk yyy yyy .k. .k. .k. .k. .k. kkk'],
  walker: ['.r. rrr .oo .oo aaa aaa aaa k.k k.k'],
  dog: ['.oo...o ooo...o .oooooo .ooooo. .o...o.'],
  swan: ['rww... ..w..w ..wwww ..www.', '.ww..... rww..... ..w..www .ww.www. .wwwwww. ..wwww..'],
  snowman: [
    '...kkk... ..kkkkk.. .nnwwwnn. .nwkwkwn. .nwwwwwn. .rrrrrrr. nnwwwwrnn nwwwkwrwn nwwwwwwwn nnwwkwwnn .nnnnnnn.',
  ],
  sheep: ['..wwww. kkwwwww kkwwwww .wwwwww ..k..k. ..k..k.'],
  sailboat: [
    '...w... ..ww.r. .www.rr wwww.rr ...w... ooooooo .ooooo.',
    '.....krr... .....k..... ....wk..... ...wwkr.... ...wwkrr... ..wwwkrr... .wwwwkrrr.. wwwwwkrrrr. .....k..... ooooooooooo .ooooooooo. ..ooooooo..',
  ],
  ferry: [
    '.....rr... ..wwwwww.. ..wggwgw.. rrrrrrrrrr .kkkkkkkk.',
    '..........kk...... ..........rr...... ...wwwwwwwwwww.... ...wggwggwggww.... ...wggwggwggww..rr rrrrrrrrrrrrrrrrrr .wwwwwwwwwwwwwwww. ..kkkkkkkkkkkkkk..',
  ],
  tram: [
    '.....kk...... .wwwwwwwwwww. aggaggaggagga aggaggaggagga aaaaaaaaaaaaa wwwwwwwwwwwww ..kk.....kk..',
    '.........kkkkk......... ...........k........... ..sssssssssssssssssss.. .wwwwwwwwwwwwwwwwwwwww. .wgggwgggwgggwgggwgggw. .wgggwgggwgggwgggwgggw. .wgggwgggwgggwgggwgggw. rrrrrrrrrrrrrrrrrrrrrrr yyrrrrrrrrrrrrrrrrrrryy rrrrrrrrrrrrrrrrrrrrrrr ...kkk.kkk...kkk.kkk... ...kkk.kkk...kkk.kkk...',
  ],
  car: [
    '..aaaa.. .awwwwa. aaaaaaaa .kk..kk.',
    '...aaaaaa.... ..awwawwwa... ..awwawwwa... yaaaaaaaaaaaa yaaaaaaaaaaaa ..kkk...kkk.. ..kkk...kkk..',
  ],
  engine: [
    '...www.. .ww..... .k..kkkk .k...yyr rrrrrrrr rrrrrrrr .kk..kk.',
    '.....wwww... ..wwwwwww... .www........ .kk...kkkkkk .kk....ryyr. .kk.yy.ryyr. rrrrrrrrrrr. rrrrrrrrrrr. kkkkkkkkkkkk .kkk....kkk.',
  ],
  coach: [
    'kkkkkkk. agagaga. agagaga. aaaaaaak .kk.kk..',
    'kkkkkkkkkk.. aggaggagga.. aggaggagga.. aaaaaaaaaa.. aaaaaaaaaakk .kkk..kkk...',
  ],
  clock: [
    '.www. wwkww wwkkw wwwww .www.',
    '..www.. .wwkww. wwwkwww wwwkkkw wwwwwww .wwwww. ..www..',
  ],
  tulip: ['a.a.a aaaaa aaaaa .aaa. ..p.. p.p.p ppppp'],
  flag: ['krr krr k..', 'krrrr krrr. krrrr k.... k....'],
} satisfies Record<string, [string, string?]>;

type Thing = keyof typeof SPRITES;

/** Draws a sprite that is centered on `x` and stands on the row `base`. `accent` is for its `a`. */
export function stamp(town: Town, sprite: string, x: number, base: number, accent: Color): void {
  const { black: k, white: w, gold: y, red: r, slate: s, wood: o, glass: g, pine: p } = town.colors;
  const rows = sprite.split(' ');
  const inks = { k, w, y, r, s, o, g, p, l: town.colors.leaf, n: town.colors.stone, a: accent };
  town.surface.stamp(
    Math.round(x - (rows[0]!.length - 1) / 2),
    Math.round(base) - rows.length,
    rows,
    inks,
  );
}

export function put(
  town: Town,
  thing: Thing,
  x: number,
  base: number,
  accent = town.dice.pick(town.colors.walls).wall,
): void {
  const [small, large = small] = SPRITES[thing];
  stamp(town, town.size === 'small' ? small : large, x, base, accent);
}

/** Places across the picture, about `gap` units apart, in no order. */
export function places({ dice, side, unit }: Town, gap: number): number[] {
  const count = Math.max(1, Math.round(side / (gap * unit)));
  const across = (_: unknown, index: number) => ((index + dice.between(0.3, 0.7)) * side) / count;
  return dice.shuffle(Array.from({ length: count }, across).map(Math.round));
}

/** Spreads things along a row, each at most once. */
export function scatter(town: Town, things: readonly Thing[], gap: number, base: number): void {
  for (const [index, x] of places(town, gap).slice(0, things.length).entries())
    put(town, things[index]!, x, base);
}
