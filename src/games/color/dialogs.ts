import { html, nothing } from 'lit';
import { scratchCanvas } from '../../canvas/surface.js';
import { svgText } from '../../core/svg.js';
import { colorName } from '../../pictures/color-names.js';
import { snapshot } from '../../pictures/grid/bitmap.js';
import { drawPicture } from '../../pictures/print/picture-svg.js';
import { CELL_SIZES, picturePages, type PictureSheets } from '../../pictures/print/worksheets.js';
import { openPrintDialog, usualPaper } from '../../print/print-dialog.js';
import { button } from '../../ui/controls.js';
import { choiceField } from '../../ui/fields.js';
import { downloadPng, downloadSvg } from '../../ui/files.js';
import { ICON_DOWNLOAD } from '../../ui/icons.js';
import type { Brush } from './brush.js';
import type { ColorPlay } from './play.js';
import { LABEL_KINDS, MODES } from './rules/choices.js';

type CellSize = PictureSheets['cellSize'];

const PNG_SIDE_PX = 2048;

export function openOptionsDialog(play: ColorPlay, brush: Brush): void {
  const { text, loader } = play;
  const chooseMode = (mode: string) =>
    void loader.switchTo({ picture: play.session.puzzle.id, mode }).catch(() => undefined);
  play.dialogs.open(
    text('options'),
    () =>
      html`${choiceField(
          text('mode'),
          MODES.map((mode) => [mode, text(mode)]),
          play.session.puzzle.mode,
          chooseMode,
        )}
        <p class="note">${text('modeHint')}</p>
        ${
          play.settings.options.labels
            ? nothing
            : choiceField(
                text('labels'),
                LABEL_KINDS.map((kind) => [kind, text(kind)]),
                brush.labels,
                (kind) => (brush.labels = kind),
              )
        }`,
  );
}

export function openWorksheetDialog(play: ColorPlay, { picture }: Brush): void {
  const { text } = play;
  const nameOf = (hex: string) => colorName(hex, text);
  const words = {
    nameLine: text('nameLine'),
    answers: text('answers'),
    nameOf,
    part: (part: object) => text('part', { ...part }),
  };
  const sizes = Object.entries(CELL_SIZES).map(([size, value]): [CellSize, string] => [
    size as CellSize,
    text('millimetres', { value }),
  ]);
  const svgButton = (title: string) =>
    button({
      label: text('downloadSvg'),
      icon: ICON_DOWNLOAD,
      look: 'plain',
      onClick: () =>
        downloadSvg(svgText(drawPicture({ ...picture, name: title }, false, nameOf)), title),
    });
  openPrintDialog<PictureSheets>(play, {
    choices: {
      picture,
      title: play.label(play.session.puzzle),
      paper: usualPaper(),
      cellSize: 'medium',
      hasAnswers: false,
    },
    lasting: ['paper', 'cellSize', 'hasAnswers'],
    fields: ({ cellSize }, change) =>
      choiceField(text('cellSize'), sizes, cellSize, (size) => change({ cellSize: size })),
    actions: ({ title }) => svgButton(title),
    pages: (choices) => picturePages(choices, words),
  });
}

/** Saves the picture as the player has painted it, each cell a sharp square. */
export function savePng(play: ColorPlay): void {
  const { puzzle, filled } = play.session.state;
  const { columns, rows } = puzzle.picture;
  const cellPx = Math.floor(PNG_SIDE_PX / Math.max(columns, rows));
  const context = scratchCanvas(columns * cellPx, rows * cellPx);
  context.imageSmoothingEnabled = false;
  context.drawImage(snapshot(puzzle.picture, filled), 0, 0, columns * cellPx, rows * cellPx);
  downloadPng(context.canvas, play.label(puzzle));
}
