import { lastLayout, openPrintDialog } from '../../../print/print-dialog.js';
import type { MazeContext } from '../context.js';
import { MazePart } from './maze-part.js';

export function openDialog(context: MazeContext): void {
  openPrintDialog(context, new MazePart(context, lastLayout(context), context.game.session.puzzle));
}
