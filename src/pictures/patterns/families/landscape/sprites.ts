import { PAINTS } from './palettes.js';
import type { View } from './view.js';

export type Sprite = readonly string[];

const { ink, white, red, wine, yellow, orange, rust, brown, peach, slate, lilac } = PAINTS;
const INKS = {
  k: ink,
  w: white,
  r: red,
  v: wine,
  y: yellow,
  o: orange,
  u: rust,
  b: brown,
  p: peach,
  s: slate,
  l: lilac,
};

/** Cuts a drawing into the sprites that stand side by side in it. */
function cut<Name extends string>(names: Name[], drawing: string): Record<Name, Sprite> {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  const sprites = names.map((name, index) => [name, rows.map((row) => row[index]!)]);
  return Object.fromEntries(sprites) as Record<Name, Sprite>;
}

export const BIRD = ['kkk.kkk', '..kkk..'];

export const { deer, camel, giraffe, elephant, whale, penguin } = cut(
  ['deer', 'camel', 'giraffe', 'elephant', 'whale', 'penguin'],
  `......... ........... ..b..... ............. ............ .......
   ......... ........... oob..... ............. ............ .......
   b...b.... ........... ooo..... ............. .ww.ww...... .......
   bb.bb.... ........... ..b..... ..sss.sssss.. ..www....... ..kkk..
   .uuu..... bbb...rr... ..oo.... .ssskkssssss. ...w....kk.k ookkkk.
   uuuu..... bbb..rrrr.. ..bo.... .ssskksssssss ...w.....kkk ..wwkk.
   ..wu....w ..b.brrrrb. ..oooo.. sssskksssssss .kkkkk....k. .wwwkkk
   ..wuuuuuw ..bbbyyyybb ..obboob swwsssssssss. kkkkkkkk.kk. .wwwkkk
   ..uuuuuu. ...bbbbbbb. ..oooobb s...ssssssss. kwkkkkkkkkk. .wwwwkk
   ..uuuuuu. ....b...b.. ..o....o ss..ss....ss. kkkkkkkkkk.. .wwwwk.
   ..b....b. ....b...b.. ..o....o ....ss....ss. .wwwwwkkk... ..wwkk.
   ..b....b. ....b...b.. ..b....b ....kk....kk. ............ .oo.oo.`,
);

export const { zebra, lion, bear, seal, steamer } = cut(
  ['zebra', 'lion', 'bear', 'seal', 'steamer'],
  `..kk....... .uuuu....... ............ .......... .......www...
   .wwkk...... uuuuuu...... ............ .......... .....www.....
   kwwwk...... uyyyuu.....u .w...wwww... .......... .....kk......
   kk.kwkwkwk. ubybuu.....o wwwwwwwwwww. .sss...... .....rr......
   ...kwkwkwkk uyyyuuoooooo kwwwwwwwwwww kssss..... ..wwwwwwww...
   ...wwkwkww. uuuuuoooooo. .wwwwwwwwwww .ssss..... ..wyywyyww...
   ...wwwwwww. .uuuooooooo. ...wwwwwwwww .sssssss.s kkkkkkkkkkkkk
   ...w.....w. ...oo....oo. ...www...www .sssssssss .kkkkkkkkkkk.
   ...k.....k. ...bb....bb. ...kww...kww kkksssss.. ..rrrrrrrrr..`,
);

export const { stag } = cut(
  ['stag'],
  `b..b...b..b.......
   bb.b...b.bb.......
   .bbbb.bbbb........
   ...bb.bb..........
   ..uuuuuuu.........
   ...ukuuu..........
   .kuuuuuu..........
   .wwwwuuu..........
   ....wwuuuuuuuuuuww
   ....wwuuuuuuuuuuuw
   ....wwuuuuuuuuuuu.
   .....uuuuuuuuuuuu.
   .....uuubbbbbbuuu.
   .....uu.b....b.uu.
   .....u..b....b..u.
   .....u..b....b..u.
   .....k..k....k..k.`,
);

export const { fox, sheep, cow, tent, canoe, snowman, parasol, crab, fire } = cut(
  ['fox', 'sheep', 'cow', 'tent', 'canoe', 'snowman', 'parasol', 'crab', 'fire'],
  `......... ...... ........ ........... ........... ..kkk.. ...rwr... ....... .....
   ......... ...... ........ ........... ........... .kkkkk. .rrwwwrr. ....... .....
   o..o..... ...... ........ ....rvvv... ........... .oowwl. rrrwwwrrr ....... ..r..
   oooo...ww ...... kk...... ...rrrvvv.. .....kk.... .lwwwl. ....b.... ....... .rr..
   oooo...oo ..www. kkwwkkww ..rrrrrvvv. .....pp.... .rrrrr. ....b.... rr...rr .rrrr
   .wwoooooo kkwwww ppwwkkww ..rryrrvvv. b...byy...b lwwwrwl ....b.... .r...r. rryrr
   ..ooooo.. kkwwww ..wwwwww .rryyyrrvvv rrrrbrrrrrr lwwwwwl ....b.... .rrrrr. ryyyr
   ..b...b.. ..k.k. ..k....k rrryyyrrvvv .rrbbrrrrr. .lllll. ....b.... rr.r.rr bbbbb`,
);

export const { engine, carriage } = cut(
  ['engine', 'carriage'],
  `..wwwww. ........
   .ww..... ........
   .v...vvv .vvvvvvv
   .v...ryr .ryyryyr
   yrrrrrrr .rrrrrrr
   yrrrrrrr krrrrrrr
   .rr..kk. ..kk.kk.`,
);

/** Stands a sprite on a row, with its middle at `x`. It faces either way unless `flip` is given. */
export function place(
  view: View,
  sprite: Sprite,
  x: number,
  base: number,
  flip = view.dice.chance(0.4),
): void {
  view.stamp(x - (sprite[0]!.length >> 1), base - sprite.length + 1, sprite, INKS, { flip });
}

/** Gives a sprite's red parts the ink of another letter. */
export const repaint = (sprite: Sprite, letter: string): Sprite =>
  sprite.map((row) => row.replaceAll('r', letter));
