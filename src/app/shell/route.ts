import type { GameMeta } from '../../games/meta.js';

export interface PageKind {
  title(route: Route): string;
  load(route: Route): Promise<unknown>;
  render(route: Route): unknown;
  /** It fills the screen, and has a bar of its own. */
  isFullScreen?: boolean;
  /** The page itself tells the player when saving fails, so the shell does not. */
  hasOwnNotices?: boolean;
  /** A link may bring it a puzzle, as in `#/print/maze?size=5`. */
  takesPuzzle?: boolean;
}

export interface Route {
  /** The address without its puzzle: `maze` for `#/maze?size=5`, and empty for the home page. */
  name: string;
  page: PageKind;
  /** The game that `query` is a link to. */
  game: GameMeta | undefined;
  query: string;
}
