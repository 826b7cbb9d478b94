import type { Color } from '../../kit/colors.js';

// One box of paints serves every landscape. Any two of them are easy to tell apart.
const [ink, navy, indigo, blue] = ['#191530', '#1f2f6b', '#39499f', '#2f78d2'];
const [azure, sky, ice, white] = ['#4fa8ee', '#8fd0f5', '#c6ecf7', '#ffffff'];
const [plum, purple, violet, lilac] = ['#4f2256', '#7a3a90', '#806cc9', '#b9a5ea'];
const [wine, magenta, rose, pink] = ['#822142', '#b8479b', '#ee6fa0', '#fbb0cd'];
const [red, coral, peach, cream] = ['#d9343f', '#fb8266', '#ffc79c', '#fff3bb'];
const [rust, orange, amber, yellow] = ['#a8492a', '#e06c22', '#f7a832', '#ffdb45'];
const [brown, tan, slate, steel] = ['#5f3a26', '#bd8d58', '#586a8c', '#8c9fb8'];
const [pine, forest, green, lime] = ['#12423f', '#1f7048', '#4aa346', '#a2d052'];
const [deep, teal, mint] = ['#14607f', '#1f9aa0', '#66e0bd'];

export const PAINTS = {
  ink,
  white,
  red,
  wine,
  cream,
  peach,
  yellow,
  orange,
  rust,
  brown,
  tan,
  slate,
  lilac,
};

type Pair = readonly [lit: Color, shaded: Color];
export type Tones = readonly [light: Color, middle: Color, dark: Color];

export interface Hour {
  /** From the top down to the horizon. */
  sky: readonly Color[];
  sun: Color;
  cloud: Pair;
  rock: Pair;
  snow: Pair;
  /** What is so far away that it has no shading. */
  haze: Color;
  water: readonly [...Tones, darkest: Color];
  sand: readonly [...Tones, darkest: Color];
  isDark?: boolean;
}

const noon: Hour = {
  sky: [azure, sky, ice],
  sun: yellow,
  cloud: [white, ice],
  rock: [violet, indigo],
  snow: [white, lilac],
  haze: lilac,
  water: [sky, azure, blue, indigo],
  sand: [peach, amber, orange, rust],
};
const morning: Hour = {
  ...noon,
  sky: [sky, ice, cream, peach],
  sun: coral,
  cloud: [white, pink],
  rock: [steel, slate],
  snow: [white, sky],
  water: [ice, mint, teal, deep],
  sand: [yellow, amber, orange, rust],
};
const dawn: Hour = {
  ...noon,
  sky: [violet, lilac, pink, cream],
  sun: white,
  cloud: [white, peach],
  haze: rose,
  sand: [peach, coral, rust, wine],
};
const afternoon: Hour = {
  ...noon,
  sky: [blue, azure, sky, cream],
  sun: amber,
  cloud: [white, peach],
  rock: [tan, brown],
  haze: steel,
  water: [ice, mint, teal, deep],
  sand: [peach, coral, rust, brown],
};
const golden: Hour = {
  sky: [coral, amber, yellow, cream],
  sun: white,
  cloud: [white, peach],
  rock: [rust, wine],
  snow: [white, pink],
  haze: coral,
  water: [mint, teal, deep, navy],
  sand: [peach, orange, rust, wine],
};
const evening: Hour = {
  ...golden,
  sky: [teal, mint, cream, peach],
  sun: amber,
  rock: [magenta, purple],
  haze: rose,
  sand: [pink, coral, rust, wine],
};
const sunset: Hour = {
  sky: [purple, magenta, coral, amber],
  sun: cream,
  cloud: [peach, rose],
  rock: [indigo, navy],
  snow: [pink, violet],
  haze: purple,
  water: [pink, violet, indigo, navy],
  sand: [peach, orange, wine, plum],
};
const dusk: Hour = {
  ...sunset,
  sky: [navy, indigo, violet, rose, peach],
  cloud: [pink, magenta],
  rock: [purple, plum],
  snow: [white, lilac],
  haze: magenta,
  water: [lilac, blue, indigo, navy],
  sand: [coral, magenta, purple, plum],
  isDark: true,
};
const night: Hour = {
  sky: [ink, navy, indigo, blue],
  sun: cream,
  cloud: [lilac, violet],
  rock: [violet, purple],
  snow: [white, lilac],
  haze: navy,
  water: [azure, blue, indigo, navy],
  sand: [peach, tan, rust, plum],
  isDark: true,
};
export const DAY = [dawn, morning, noon, afternoon, golden, evening];
export const HOURS = [...DAY, sunset, dusk, night];
export const POLAR_NIGHT: Hour = {
  ...night,
  sky: [ink, navy, indigo],
  cloud: [white, sky],
  rock: [violet, purple],
  snow: [white, sky],
};
export const NORTHERN_HOURS = [...HOURS, POLAR_NIGHT, POLAR_NIGHT];
export const POLAR_HOURS = [noon, afternoon, evening, sunset, dusk, POLAR_NIGHT, POLAR_NIGHT];
/** From an aurora's hem upwards. */
export const AURORAS = [
  [mint, teal, deep],
  [rose, magenta, purple],
  [lime, green, forest],
];
export const RAINBOW = [rose, amber, yellow, mint, violet];

export interface Plants {
  land: Tones;
  leaves: Tones;
  needles: Pair;
  flowers: readonly Color[];
}

export type Season = readonly [byDay: Plants, byNight: Plants];

const meadow: Plants = {
  land: [lime, green, forest],
  leaves: [green, forest, pine],
  needles: [forest, pine],
  flowers: [red, yellow, violet],
};
const moonlit: Plants = {
  land: [teal, deep, pine],
  leaves: [green, forest, ink],
  needles: [forest, ink],
  flowers: [lilac, rose, cream],
};
const blossom: Tones = [pink, rose, magenta];

export const SPRING: Season = [
  { ...meadow, leaves: blossom, flowers: [rose, yellow, violet, red] },
  { ...moonlit, leaves: blossom },
];
export const SUMMER: Season = [meadow, moonlit];
export const AUTUMN: Season = [
  { ...meadow, land: [yellow, amber, rust], leaves: [orange, red, wine], flowers: [orange, cream] },
  { ...moonlit, leaves: [amber, orange, wine] },
];
export const WINTER: Season = [
  { ...meadow, land: [white, ice, sky], leaves: [white, lilac, violet], flowers: [] },
  { ...moonlit, land: [ice, sky, azure], leaves: [white, lilac, violet], flowers: [] },
];
