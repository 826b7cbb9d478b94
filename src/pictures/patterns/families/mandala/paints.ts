import { lookOf, type Color } from '../../kit/colors.js';
import type { Dice } from '../../kit/dice.js';

/** One hue in three tones. */
export type Ramp = readonly [dark: Color, middle: Color, light: Color];

const RED: Ramp = ['#8f1d2c', '#dc3a3a', '#ff9683'];
const ROSE: Ramp = ['#a3195b', '#ee5a96', '#ffb8d2'];
const CORAL: Ramp = ['#b8403f', '#fb7b63', '#ffc7ad'];
const ORANGE: Ramp = ['#bf3f12', '#f7791e', '#ffc48a'];
const CLAY: Ramp = ['#74361f', '#c2693c', '#eab88c'];
const GOLD: Ramp = ['#e8850c', '#fdc32f', '#ffeb99'];
const LIME: Ramp = ['#467a22', '#8fc33f', '#d6ee8e'];
const GREEN: Ramp = ['#14603f', '#35a266', '#a1e0a4'];
const SAGE: Ramp = ['#3f6254', '#7ca585', '#c3dcb8'];
const TEAL: Ramp = ['#0a6470', '#17aaa5', '#94e6d6'];
const SKY: Ramp = ['#17649e', '#3fabe6', '#b0e2fa'];
const BLUE: Ramp = ['#213a96', '#3f74e0', '#a3c4ff'];
const VIOLET: Ramp = ['#4f2a93', '#8d5fd8', '#cfb6f7'];
const PLUM: Ramp = ['#6b2069', '#b548a8', '#eaaae0'];

/** A color for lines and dark grounds, and a lighter one for patterns on it. */
type Night = readonly [ink: Color, dusk: Color];

const NAVY: Night = ['#121a3d', '#24336b'];
const AUBERGINE: Night = ['#261033', '#47215a'];
const PINE: Night = ['#0a2628', '#14494a'];
const COCOA: Night = ['#2b1518', '#522a2b'];
const [CREAM, SNOW] = ['#fff8e7', '#f9fcff'];

const SCHEMES: Record<string, [night: Night, paper: Color, ...ramps: Ramp[]]> = {
  peacock: [NAVY, CREAM, TEAL, GOLD, BLUE, LIME],
  marigold: [AUBERGINE, CREAM, ORANGE, ROSE, GOLD, GREEN],
  lotus: [PINE, CREAM, ROSE, GREEN, GOLD],
  porcelain: [NAVY, SNOW, BLUE, GOLD, TEAL],
  iznik: [NAVY, SNOW, BLUE, RED, TEAL],
  desert: [COCOA, CREAM, CLAY, TEAL, GOLD],
  dusk: [AUBERGINE, CREAM, VIOLET, CORAL, PLUM, GOLD],
  reef: [NAVY, CREAM, CORAL, TEAL, GOLD, SKY],
  iris: [NAVY, SNOW, VIOLET, LIME, GOLD],
  frost: [NAVY, SNOW, SKY, VIOLET, TEAL],
  harvest: [COCOA, CREAM, RED, GOLD, SAGE, ORANGE],
  holly: [PINE, CREAM, RED, GREEN, GOLD],
  orchid: [AUBERGINE, SNOW, PLUM, TEAL, ROSE],
  fiesta: [AUBERGINE, CREAM, ROSE, SKY, ORANGE, LIME, VIOLET],
  teaRose: [COCOA, CREAM, CORAL, SAGE, PLUM],
  ember: [AUBERGINE, CREAM, RED, GOLD, VIOLET, ORANGE],
  citrus: [PINE, CREAM, LIME, ORANGE, TEAL, GOLD],
  candy: [NAVY, SNOW, ROSE, SKY, GOLD],
  delft: [NAVY, CREAM, BLUE, ORANGE, SKY],
  jewel: [AUBERGINE, CREAM, GREEN, GOLD, PLUM, BLUE],
};

/** A difference in lightness at which a small shape is still clear. */
const CLEAR_CONTRAST = 17;

const lightnessOf = (color: Color) => lookOf(color)[0];

/** The colors of one mandala, handed out so that neighbors stand out from each other. */
export class Paints {
  readonly ink: Color;
  readonly dusk: Color;
  readonly paper: Color;
  readonly #ramps: Ramp[];
  readonly #dice: Dice;

  constructor(dice: Dice) {
    const [[ink, dusk], paper, ...ramps] = dice.pick(Object.values(SCHEMES));
    this.ink = ink;
    this.dusk = dusk;
    this.paper = paper;
    this.#ramps = dice.shuffle(ramps);
    this.#dice = dice;
  }

  /** The hues take turns. */
  nextRamp(): Ramp {
    this.#ramps.push(this.#ramps.shift()!);
    return this.#ramps[0]!;
  }

  /** One of the choices that is clear on every ground, or else the clearest. */
  on(grounds: Color | Color[], choices: readonly Color[]): Color {
    const levels = [grounds].flat().map(lightnessOf);
    const contrastOf = (color: Color) =>
      Math.min(...levels.map((level) => Math.abs(lightnessOf(color) - level)));
    const enough = Math.min(CLEAR_CONTRAST, Math.max(...choices.map(contrastOf)));
    return this.#dice.pick(choices.filter((color) => contrastOf(color) >= enough));
  }

  /** A color of any hue for a small shape. */
  accentOn(grounds: Color | Color[]): Color {
    const bright = this.#ramps.flatMap(([, middle, light]) => [middle, light]);
    return this.on(grounds, [...bright, this.#dice.pick(this.#ramps)[0], this.paper]);
  }
}
