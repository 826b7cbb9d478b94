// Pictures depend on these numbers for ever, so they share no code with image conversion.

/** Written `#rrggbb`, in lower case. */
export type Color = string;

/** Lightness from 0 to 100, then green to red, then blue to yellow. */
type Look = [lightness: number, a: number, b: number];

const channelsOf = (color: Color): number[] =>
  [1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16));

/** The color that lies a `share` of the way from one to another. */
export function mix(from: Color, to: Color, share: number): Color {
  const ends = channelsOf(to);
  const channels = channelsOf(from).map((start, index) => start + (ends[index]! - start) * share);
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** A cubic that follows the curve of sRGB. */
function lightOf(channel: number): number {
  const share = channel / 255;
  return share * (0.0125 + share * (0.6822 + share * 0.3053));
}

/** By Newton's method, for values from 0 to 1. */
function cubeRoot(value: number): number {
  let root = 1;
  for (let step = 0; step < 16; step++) root = (2 * root + value / (root * root)) / 3;
  return root;
}

/** A color in Oklab, where equal distances look about equally large. */
export function lookOf(color: Color): Look {
  const [red = 0, green = 0, blue = 0] = channelsOf(color).map(lightOf);
  const long = cubeRoot(0.4122 * red + 0.5363 * green + 0.0515 * blue);
  const middle = cubeRoot(0.2119 * red + 0.6807 * green + 0.1074 * blue);
  const short = cubeRoot(0.0883 * red + 0.2817 * green + 0.63 * blue);
  return [
    21.05 * long + 79.36 * middle - 0.41 * short,
    197.8 * long - 242.86 * middle + 45.06 * short,
    2.59 * long + 78.28 * middle - 80.87 * short,
  ];
}

/** From 0 to 100. The eye begins to see a difference at about 2. */
export function colorGap(one: Color, other: Color): number {
  const look = lookOf(other);
  const steps = lookOf(one).map((value, axis) => value - look[axis]!);
  return Math.sqrt(steps.reduce((sum, step) => sum + step * step, 0));
}
