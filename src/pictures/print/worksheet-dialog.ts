import { svgText } from '../../core/svg.js';
import { lastLayout, openPrintDialog } from '../../print/print-dialog.js';
import { button } from '../../ui/controls.js';
import type { DialogContext } from '../../ui/dialogs.js';
import { downloadSvg } from '../../ui/files.js';
import { ICON_DOWNLOAD } from '../../ui/icons.js';
import { nameOfColor } from '../model/color-names.js';
import type { PictureMessages } from '../messages.js';
import type { NamedColor } from '../model/picture.js';
import { PicturePart, type PrintedPicture } from './picture-part.js';
import { drawPicture } from './picture-svg.js';

export function openWorksheetDialog(
  context: DialogContext<PictureMessages>,
  printed: PrintedPicture,
): void {
  const { text } = context;
  const layout = lastLayout(context);
  // Each picture has a title of its own.
  delete layout.title;
  const part = new PicturePart(context, layout, printed);
  const nameOf = (entry: NamedColor) => nameOfColor(entry, text);
  openPrintDialog(context, part, (name) =>
    button({
      label: text('downloadSvg'),
      icon: ICON_DOWNLOAD,
      look: 'plain',
      onClick: () =>
        downloadSvg(svgText(drawPicture({ ...part.picture, name }, false, nameOf)), name),
    }),
  );
}
