import type { GameMeta } from '../../../games/meta.js';
import type { Options } from '../../../core/options.js';

/** Everything that a site owner has chosen. */
export interface Embedding {
  format: 'frame' | 'tag' | 'file';
  game: GameMeta;
  /** The puzzle, as attributes or a link's fields. */
  fields: Options;
  /** The seed to go back to, while each visitor gets a new puzzle. */
  lastSeed: string;
  /** Empty for the visitor's own, which only an iframe can follow. */
  lang: string;
  theme: string;
  /** This field and those below apply only to a tag. Each color is a CSS custom property. */
  colors: Options;
  hasButtons: boolean;
  hasScoreBoard: boolean;
  keepsProgress: boolean;
  /** Sets this snippet's game apart from any other on the same site. */
  id: string;
}

/** A tag and a file hold one language: without a choice, that of the app. */
export const languageOf = ({ lang }: Embedding): string => lang || document.documentElement.lang;
