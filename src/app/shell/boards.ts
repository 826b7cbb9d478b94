// Draws the small boards of the home page and the journey.
import { scratchCanvas } from '../../canvas/surface.js';
import type { Options } from '../../core/options.js';
import { restoreStored } from '../../core/restore-stored.js';
import type { SavedView } from '../../core/saved-game.js';
import type { GameMeta } from '../../games/meta.js';
import type { Stores } from '../../storage/stores.js';

const SIDE_PX = 288;

async function draw(game: GameMeta, state: unknown, view: SavedView): Promise<HTMLCanvasElement> {
  const drawThumbnail = await game.loadThumbnail();
  const context = scratchCanvas(SIDE_PX, SIDE_PX);
  drawThumbnail(context, SIDE_PX, state as never, view);
  return context.canvas;
}

export async function drawStored(stores: Stores, game: GameMeta, id: string) {
  const [rules, saved] = await Promise.all([game.loadRules(), stores.games.readSave(game.id, id)]);
  const { state, view } = await restoreStored(rules, saved);
  return draw(game, state, view);
}

export async function drawPuzzle(
  stores: Stores,
  game: GameMeta,
  options: Options,
  view: SavedView,
) {
  const definition = await game.loadDefinition(stores);
  const puzzle = await definition.createPuzzle(options, {});
  return draw(game, definition.rules.start(puzzle), view);
}
