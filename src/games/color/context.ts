import type { ViewContext } from '../../element/game-view.js';
import type { ColorMessages } from './messages.js';
import type { ColorPuzzle } from './rules/options.js';
import type { Painting } from './rules/painting.js';
import type { ColorMove } from './rules/rules.js';

export type ColorContext = ViewContext<ColorPuzzle, Painting, ColorMove, ColorMessages>;
