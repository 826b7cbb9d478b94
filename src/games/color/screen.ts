import type { GameView } from '../../element/game-view.js';
import type { ColorMove } from './rules/rules.js';

/** What `ColorView` does itself, as it is the same with and without questions. */
type Shared =
  'camera' | 'aspect' | 'update' | 'draw' | 'replay' | 'heading' | 'corner' | 'menu' | 'ending';

/** One way to fill a picture: by hand, or by answering questions. */
export interface Screen extends Omit<GameView<ColorMove>, Shared> {
  /** What the bar says under the picture's title. */
  subtitle(): string;
}
