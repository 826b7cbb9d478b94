import { svgText } from '../../core/svg.js';
import { openPrintDialog } from '../../print/print-dialog.js';
import { usualPaper } from '../../print/sheet.js';
import { button } from '../../ui/controls.js';
import type { DialogContext } from '../../ui/dialogs.js';
import { choiceField } from '../../ui/fields.js';
import { downloadSvg } from '../../ui/files.js';
import { ICON_DOWNLOAD } from '../../ui/icons.js';
import { colorName } from '../color-names.js';
import type { PictureMessages } from '../messages.js';
import type { Picture } from '../picture.js';
import { drawPicture } from './picture-svg.js';
import { CELL_SIZES, picturePages, type PictureSheets } from './worksheets.js';

type CellSize = PictureSheets['cellSize'];

export function openWorksheetDialog(
  context: DialogContext<PictureMessages>,
  picture: Picture,
  title: string,
): void {
  const { text } = context;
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
  openPrintDialog<PictureSheets>(context, {
    choices: {
      picture,
      title,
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
