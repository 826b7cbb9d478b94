import { scratchCanvas } from '../canvas/surface.js';
import type { GameMeta } from '../core/meta.js';
import type { Options } from '../core/options.js';
import { runInSlices } from '../core/run-in-slices.js';
import type { SavedView } from '../core/saved-game.js';
import { Session } from '../core/session.js';
import type { GameSummary } from '../storage/summary.js';
import { createTag } from './game-tag.js';
import { defineTag, loadGameList, loadRules } from './games.js';

const SIDE_PX = 288;

type Draw = (
  context: CanvasRenderingContext2D,
  side: number,
  state: unknown,
  view: SavedView,
) => void;
const drawings = import.meta.glob<Draw>('../games/*/thumbnail.ts', { import: 'drawThumbnail' });

async function drawSave(
  game: string,
  saved: unknown,
  more: SavedView = {},
): Promise<HTMLCanvasElement> {
  const [draw, rules] = await Promise.all([
    drawings[`../games/${game}/thumbnail.ts`]!(),
    loadRules(game),
  ]);
  const { state, view } = await runInSlices(Session.restoreInSteps(rules, saved, () => 0));
  const context = scratchCanvas(SIDE_PX, SIDE_PX);
  draw(context, SIDE_PX, state, { ...view, ...more });
  return context.canvas;
}

export async function drawStoredGame({ game, id }: GameSummary): Promise<HTMLCanvasElement> {
  const gameList = await loadGameList();
  return drawSave(game, await gameList.readSave(game, id));
}

/** A puzzle before its first move, as a tag of its own makes it. A finished picture has its colors. */
export async function drawPuzzle(
  game: GameMeta,
  options: Options,
  isFinished: boolean,
): Promise<HTMLCanvasElement> {
  await defineTag(game);
  const element = createTag(game.tag, options);
  await element.open(options);
  return drawSave(game.id, element.save(), { isFinished });
}
