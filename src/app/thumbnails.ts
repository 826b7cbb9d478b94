import { scratchCanvas } from '../canvas/surface.js';
import { runInSlices } from '../core/run-in-slices.js';
import { Session } from '../core/session.js';
import type { GameSummary } from '../storage/summary.js';
import { loadRules } from './games.js';
import { gameList } from './stored-games.js';

const SIDE_PX = 288;

type Draw = (context: CanvasRenderingContext2D, side: number, state: unknown) => void;
const drawings = import.meta.glob<Draw>('../games/*/thumbnail.ts', { import: 'drawThumbnail' });

/** The board of a stored game, or nothing if it cannot be read. */
export async function thumbnailOf({
  game,
  id,
}: GameSummary): Promise<HTMLCanvasElement | undefined> {
  try {
    const [draw, rules] = await Promise.all([
      drawings[`../games/${game}/thumbnail.ts`]!(),
      loadRules(game),
    ]);
    const { state } = await runInSlices(
      Session.restoreInSteps(rules, await gameList.readSave(game, id), () => 0),
    );
    const context = scratchCanvas(SIDE_PX, SIDE_PX);
    draw(context, SIDE_PX, state);
    return context.canvas;
  } catch {
    // The game says what is wrong when it is opened.
    return undefined;
  }
}
