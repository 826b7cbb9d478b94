// A block is written as rows of square patches, and each letter is a fabric of a `Colorway`.
// `◣a` is a triangle of `a` on the ground, and `◣ab` is one on `b`.

/** Gives the letter at a point, which is measured in patches. */
type Piecing = (x: number, y: number) => string;

export interface Block {
  /** How many patches lie along a side, or across a border. */
  patches: number;
  at: Piecing;
}

/** A cell on a seam goes to the triangle, whichever way it is turned. */
const SEAM = 0.001;

const TRIANGLES: Record<string, (x: number, y: number) => boolean> = {
  '◤': (x, y) => x + y < 1 + SEAM,
  '◢': (x, y) => x + y > 1 - SEAM,
  '◥': (x, y) => x > y - SEAM,
  '◣': (x, y) => x < y + SEAM,
};

/** Measures from the top left corner, and repeats to the right. */
function strip(text: string): Block {
  const rows = text.split(' / ').map((row) => row.split(' '));
  const at: Piecing = (x, y) => {
    const row = rows[Math.min(Math.floor(y), rows.length - 1)]!;
    const patch = row[Math.floor(x) % row.length]!;
    const covers = TRIANGLES[patch[0]!];
    if (!covers) return patch;
    return covers(x % 1, y % 1) ? patch[1]! : (patch[2] ?? '.');
  };
  return { patches: rows.length, at };
}

/** From its top left quarter. This block and the next three measure from their centers. */
function mirrored(patches: number, quarter: string): Block {
  const { at } = strip(quarter);
  const fromEdge = (place: number) => patches / 2 - Math.max(Math.abs(place), SEAM / 2);
  return { patches, at: (x, y) => at(fromEdge(x), fromEdge(y)) };
}

/** From its top left quarter, which turns about the center. */
function whirling(patches: number, quarter: string): Block {
  const { at } = mirrored(patches, quarter);
  return { patches, at: (x, y) => (x * y > 0 ? at(x, y) : at(y, x)) };
}

/** From its left half. */
function upright(half: string): Block {
  const { patches, at } = strip(half);
  return { patches, at: (x, y) => at(patches / 2 - Math.abs(x), patches / 2 + y) };
}

function whole(text: string): Block {
  const { patches, at } = strip(text);
  return { patches, at: (x, y) => at(patches / 2 + x, patches / 2 + y) };
}

/** Blocks with enough in them to be the middle of a quilt. */
export const SHOWPIECES = [
  mirrored(8, 'd . ◣a . / . d a ◣a / ◥a a . ◣c / . ◥a ◥c e'), // Rising star
  mirrored(8, '. . ◣a ◢b / . e a ◤b / ◥a a . ◣c / ◢b ◤b ◥c ◢fc'), // Carpenter's wheel
  mirrored(8, 'c ◣c . ◢a / ◥c d ◢ad b / . ◢ad b ◢kb / ◢a b ◢kb e'), // Blazing star
  mirrored(8, 'b ◣a . ◢e / ◥a a ◣c . / . ◥c ◢dc ◣c / ◢e . ◥c f'), // Tulip wreath
  mirrored(8, '◤k ◢c ◤c ◢a / ◢c ◤c ◢a b / ◤c ◢a ◤a ◣e / ◢a b ◥e f'), // Crown of thorns
  mirrored(7, 'd ◣a ◣a . / ◥a c c . / ◥a c ◢dc f / . . f e'), // Bear's paw
  mirrored(6, 'd . ◣a / . c ◤ab / ◥a ◤ab ◢ek'), // Ohio star
  mirrored(6, '. ◣a ◢c / ◥a b c / ◢c c ◢ef'), // Weathervane
  mirrored(7, '◢a ◣a . ◢c / ◥a b ◣a c / . ◥a ◢ed d / ◢c c d k'), // Lily pond
  mirrored(7, 'e . ◣c . / . ◢a c d / ◥c c b a / . d a f'), // Farmer's star
  mirrored(8, '◤d ◢c ◣c ◢a / ◢c f c ◤a / ◥c c ◤.b ◣ab / ◢a ◤a ◥ab e'), // Swoon
  mirrored(6, 'f ◣c ◢c / ◥c . ◣a / ◢c ◥a ◢ba'), // Morning star
  whirling(8, '◤f . ◣a . / . d a ◣a / ◥a a ◥cd c / . ◥a d ◥cd'), // Pinwheel star
];

export const SIMPLE_BLOCKS = [
  mirrored(4, '. ◣a / ◥a ◢cd'), // Sawtooth star
  mirrored(4, 'd ◣a / ◥a ◢kb'), // Evening star
  mirrored(4, 'c ◢a / ◢a ◢da'), // Square in a square
  mirrored(5, '. ◣a . / ◥a c d / . d e'), // Sister's choice
  mirrored(6, '. ◢a . / ◢a a c / . c f'), // Churn dash
  whirling(4, '. ◣a / ◥c ◥ac'), // LeMoyne star
  whirling(4, '◤f ◣a / ◥b ◥ab'), // Eastern star
  mirrored(4, 'c ◢a / ◢a ◤.e'), // King's crown
];

export const BLOCKS = [...SHOWPIECES, ...SIMPLE_BLOCKS];

/** Quiet blocks to go between the others. */
export const LINKS = [
  mirrored(6, 'a . . / . a . / . . c'), // Irish chain
  mirrored(4, 'a . / . c'), // Four-patch chain
  mirrored(4, '◤ab b / b ◢cb'), // Snowball
  mirrored(2, '◢ba'), // Diamond
  whirling(2, '◥ab'), // Pinwheel
];

export const PICTURES = [
  upright('◢a a ◣a / a ◤ba a / a a a / ◥a a a / . ◥a a / . . ◥a'), // Heart
  upright('. . ◢a / . ◢a a / ◢a a a / . ◢b b / ◢b b b / . . k'), // Pine
  upright('. ◣a ◢b / . a ◣ab / . ◥a a / c ◣c ◥a / ◥c d ◣c / . ◥c c'), // Tulip
  upright('a ◣a . / a b ◣a / ◥a a a / . ◢c c / ◢c d c / c c ◤c'), // Butterfly
  upright('. ◢c c / ◢c ◤c ◢e / a a a / ◥a b b / . ◥a a / . ◢a a'), // Basket
  whole('. ◢a a a ◣a . / ◢a a a a a ◣a / d d d d d d / d c d f f d / d c d d d d / e c e e e e'), // House
  whole(
    '. . ◢a ◣c . . / . ◢a a c ◣c . / ◢a a a c c ◣c / . . . k . . / ◥k k k k k ◤k / d d d d d d',
  ), // Sailboat
];

/** Blocks that point to the top left corner. */
export const POINTERS = [
  whole('d ◣c ◣c ◣c . / ◥c d d ◢ad . / ◥c d ◢ad a . / ◥c ◢ad a a ◣a / . . . ◥a ◤a'), // Basket
  whole('b ◣a ◣a . / ◥a a a ◣a / ◥a a b ◤a / . ◥a ◤a c'), // Maple leaf
  whole('d ◣a ◣a . / ◥a c c . / ◥a c c ◣e / . . ◥e f'), // Bear's track
];

/** The first row is the outer one. */
export const BORDERS = [
  strip('◣ab'), // Sawtooth
  strip('◢a ◣a ◢c ◣c'), // Prairie points
  strip('◢ab ◣ab'), // Dogtooth
  strip('a d c f e b'), // Squares
  strip('◣a ◣c ◣e / ◤a ◤c ◤e'), // Flying geese
  strip('◢a ◣a ◢c ◣c / ◥a ◤a ◥c ◤c'), // Diamonds
  strip('◢ab ◣ab / ◤a ◥a'), // Zigzag
  strip('a . / . c'), // Checkers
  strip('a b c d e f / a b c d e f'), // Piano keys
];
