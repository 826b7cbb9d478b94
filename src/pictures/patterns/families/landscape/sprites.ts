import { PAINTS } from './palettes.js';
import type { View } from './view.js';

export type Sprite = readonly string[];

const { ink, white, red, wine, yellow, orange, rust, brown, peach, slate } = PAINTS;
const INKS = { k: ink, w: white, r: red, v: wine, y: yellow, o: orange, u: rust, b: brown, p: peach, s: slate };

/** Cuts a drawing into the sprites that stand side by side in it. */
function cut<Name extends string>(names: Name[], drawing: string): Record<Name, Sprite> {
  const rows = drawing.trim().split('\n').map((row) => row.trim().split(' '));
  const sprites = names.map((name, index) => [name, rows.map((row) => row[index]!)]);
  return Object.fromEntries(sprites) as Record<Name, Sprite>;
}

export const BIRD = ['kkk.kkk', '..kkk..'];

export const { deer, camel, giraffe, elephant, whale, penguin } = cut(
  ['deer', 'camel', 'giraffe', 'elephant', 'whale', 'penguin'],
  `......... ........... ..b..... ............. ............ .......
   ......... ........... yyb..... ............. ............ .......
   b...b.... ........... yyy..... ............. .ww.ww...... .......
   bb.bb.... ........... ..u..... ..sss.sssss.. ..www....... ..kkk..
   .uuu..... bbb...rr... ..yy.... .ssskkssssss. ...w....kk.k ookkkk.
   uuuu..... bbb..rrrr.. ..uy.... .ssskksssssss ...w.....kkk ..wwkk.
   ..wu....w ..b.brrrrb. ..yyyy.. sssskksssssss .kkkkk....k. .wwwkkk
   ..wuuuuuw ..bbbyyyybb ..yuuyyu swwsssssssss. kkkkkkkk.kk. .wwwkkk
   ..uuuuuu. ...bbbbbbb. ..yyyyuu s...ssssssss. kwkkkkkkkkk. .wwwwkk
   ..uuuuuu. ....b...b.. ..y....y ss..ss....ss. kkkkkkkkkk.. .wwwwk.
   ..b....b. ....b...b.. ..y....y ....ss....ss. .wwwwwkkk... ..wwkk.
   ..b....b. ....b...b.. ..b....b ....kk....kk. ............ .oo.oo.`,
);

export const { fox, sheep, cow, tent, canoe, snowman, parasol, crab } = cut(
  ['fox', 'sheep', 'cow', 'tent', 'canoe', 'snowman', 'parasol', 'crab'],
  `......... ...... ........ ........... ........... ..kkk.. ...rwr... .......
   ......... ...... ........ ........... ........... .kkkkk. .rrwwwrr. .......
   o..o..... ...... ........ ....rvvv... ........... ..wwoo. rrrwwwrrr .......
   oooo...ww ...... kk...... ...rrrvvv.. .....kk.... ..www.. ....b.... .......
   oooo...oo ..www. kkwwkkww ..rrrrrvvv. .....pp.... .rrrrr. ....b.... rr...rr
   .wwoooooo kkwwww ppwwkkww ..rryrrvvv. b...byy...b wwwwrww ....b.... .r...r.
   ..ooooo.. kkwwww ..wwwwww .rryyyrrvvv rrrrbrrrrrr wwwwwww ....b.... .rrrrr.
   ..b...b.. ..k.k. ..k....k rrryyyrrvvv .rrbbrrrrr. .wwwww. ....b.... rr.r.rr`,
);

export const { engine, carriage } = cut(
  ['engine', 'carriage'],
  `..wwwww. ........
   .ww..... ........
   .k...kkk .vvvvvvv
   .k...ryr .ryyryyr
   kkkkkrrr .rrrrrrr
   kkkkkrrr krrrrrrr
   .rr..kk. ..kk.kk.`,
);

/** Stands a sprite on a row, with its middle at `x`. */
export function place(view: View, sprite: Sprite, x: number, base: number): void {
  view.stamp(x - (sprite[0]!.length >> 1), base - sprite.length + 1, sprite, INKS);
}
