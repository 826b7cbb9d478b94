import type { DialogContext } from '../../../ui/dialogs.js';
import type { PictureLibrary } from '../../library.js';
import type { PictureMessages } from '../../messages.js';
import type { Card, Use } from './cards.js';

/** What the picker of a game adds: progress, and ways to rename and delete own pictures. */
export interface Playing {
  currentId(): string;
  replay(gameId: string): Promise<{ filled: ArrayLike<number>; percent: number }>;
  /** These two ask the player, and tell whether the picture has changed. */
  rename(card: Card): Promise<boolean>;
  remove(card: Card): Promise<boolean>;
}

/** Where a card is. `grid` tells a shelf's first row from the sheet that holds all of it. */
export interface Spot {
  grid: string;
  index: number;
}

/** What the grids of one picker share. A new one draws their cards again, as in another language. */
export interface Picking extends Pick<DialogContext<PictureMessages>, 'text'> {
  library: PictureLibrary;
  use: Use;
  playing: Playing | undefined;
  pick(card: Card, spot: Spot): void;
  /** Reads the pictures again. */
  reload(): Promise<void>;
  /** The card of this grid that the player has come back from. It is given only once. */
  takeReturn(grid: string): number | undefined;
}
