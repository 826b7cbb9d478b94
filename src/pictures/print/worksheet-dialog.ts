import { lastLayout, openPrintDialog } from '../../print/print-dialog.js';
import { button } from '../../ui/controls.js';
import type { DialogContext } from '../../ui/dialogs.js';
import { downloadSvg } from '../../ui/files.js';
import { ICON_DOWNLOAD } from '../../ui/icons.js';
import type { PictureMessages } from '../messages.js';
import { PicturePart, type PrintedPicture } from './picture-part.js';
import { pictureFile } from './picture-svg.js';

export function openWorksheetDialog(
  context: DialogContext<PictureMessages>,
  printed: Omit<PrintedPicture, 'printing' | 'isInPlay'>,
): void {
  const { text } = context;
  // The title that was typed for the last picture must not carry over to this one.
  delete lastLayout(context).title;
  const isInPlay = Boolean(printed.options.questions);
  const part = new PicturePart(context, { ...printed, printing: {}, isInPlay });
  openPrintDialog(context, part, (name) =>
    button({
      label: text('downloadSvg'),
      icon: ICON_DOWNLOAD,
      look: 'plain',
      disabled: part.problem !== undefined,
      onClick: () =>
        downloadSvg(pictureFile({ ...printed.picture, name }, part.content.options, text), name),
    }),
  );
}
