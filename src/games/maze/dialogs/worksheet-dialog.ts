import { openLazily } from '../../../element/lazy-dialog.js';
import { lastLayout, openPrintDialog } from '../../../print/print-dialog.js';
import { button } from '../../../ui/controls.js';
import { ICON_DOWNLOAD } from '../../../ui/icons.js';
import type { MazeContext } from '../context.js';
import { loadEveryReveal } from '../rules/reveal/load.js';
import { openDownloadDialog } from './download-dialog.js';
import { MazePart } from './maze-part.js';

export function openDialog(context: MazeContext): void {
  if (!context.game.session.puzzle.reveal) return openForm(context);
  void openLazily(context, loadEveryReveal, () => openForm(context));
}

function openForm(context: MazeContext): void {
  const { puzzle } = context.game.session;
  // The preview shows what fog hides.
  if (puzzle.fog) context.game.dispatch({ type: 'act', action: 'assist' });
  const part = new MazePart(context, lastLayout(context), puzzle);
  part.onGivenSolved = () => void context.game.dispatch({ type: 'reveal' });
  openPrintDialog(context, part, () =>
    button({
      label: context.text('download'),
      icon: ICON_DOWNLOAD,
      look: 'plain',
      onClick: () => openDownloadDialog(context),
    }),
  );
}
