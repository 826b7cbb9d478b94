import { lastLayout, openPrintDialog } from '../../../print/print-dialog.js';
import type { MazeContext } from '../context.js';
import { MazePart } from './maze-part.js';

export function openDialog(context: MazeContext): void {
  const { puzzle } = context.game.session;
  // The preview shows what fog hides.
  if (puzzle.fog) context.game.dispatch({ type: 'act', action: 'assist' });
  const part = new MazePart(context, lastLayout(context), puzzle);
  part.onGivenSolved = () => void context.game.dispatch({ type: 'reveal' });
  openPrintDialog(context, part);
}
