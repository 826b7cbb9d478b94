import { html } from 'lit';
import { sandboxNote } from '../../../print/sandbox-note.js';
import { button } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { checkField } from '../../../ui/fields.js';
import { downloadPng, downloadSvg } from '../../../ui/files.js';
import { ICON_DOWNLOAD } from '../../../ui/icons.js';
import type { MazeContext } from '../context.js';
import { mazeToCanvas } from '../print/maze-png.js';
import { mazeToSvg } from '../print/maze-svg.js';

export function openDownloadDialog(context: MazeContext): void {
  const { game, dialogs, text } = context;
  const { maze } = game.session.state;
  let solution = false;
  const saveAs = (label: string, save: (name: string) => void) =>
    button({
      label,
      icon: ICON_DOWNLOAD,
      look: 'plain',
      onClick: () => {
        if (solution) game.dispatch({ type: 'reveal' });
        else if (game.session.puzzle.fog) game.dispatch({ type: 'act', action: 'assist' });
        save(`${text('name')} ${maze.seed} ${solution ? text('answers') : ''}`);
      },
    });
  dialogs.addStyles(fieldStyles);
  dialogs.openOver(
    text('download'),
    () =>
      html`${checkField(text('withSolution'), solution, (isOn) => (solution = isOn))}
        <div class="menu">
          ${saveAs(text('downloadSvg'), (name) => downloadSvg(mazeToSvg(maze, { solution }), name))}
          ${saveAs(text('downloadPng'), (name) => downloadPng(mazeToCanvas(maze, solution), name))}
        </div>
        ${sandboxNote(text)}`,
  );
}
