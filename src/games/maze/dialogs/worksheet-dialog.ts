import { lastLayout, openPrintDialog } from '../../../print/print-dialog.js';
import type { MazeContext } from '../context.js';
import { MazePart } from './maze-part.js';

export function openDialog(context: MazeContext): void {
  const { puzzle } = context.game.session;
  const assist = () => void context.game.dispatch({ type: 'act', action: 'assist' });
  // The preview shows what fog hides.
  if (puzzle.fog) assist();
  const part = new MazePart(context, lastLayout(context), puzzle);
  part.onGivenSolved = assist;
  openPrintDialog(context, part);
}
