import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { lazyPart } from '../../../core/loading.js';
import { button } from '../../../ui/controls.js';
import type { DialogContext } from '../../../ui/dialogs.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { pickFile } from '../../../ui/files.js';
import { ICON_ADD } from '../../../ui/icons.js';
import type { PictureChooser } from '../../library.js';
import type { PictureMessages } from '../../messages.js';
import { FILE_KINDS } from '../../model/picture.js';
import { groupCards, type Card } from './cards.js';
import { pickerStyles } from './picker-styles.js';
import { PicturePicker, type Playing } from './picture-picker.js';

// Another copy of the library may have defined it.
if (!customElements.get('playtags-picture-picker'))
  customElements.define('playtags-picture-picker', PicturePicker);

export interface PickerOptions extends PictureChooser {
  title: string;
  /** Other ways to begin, above the pictures. */
  before?: () => unknown;
  /** The ids of pictures that `before` offers already. */
  except?: string[];
  playing?: Playing;
}

/** Offers an import, the own pictures and the gallery in a sheet, which closes before `onPick`. */
export async function openPicturePicker(
  context: DialogContext<PictureMessages>,
  { title, before, except = [], playing, ...chooser }: PickerOptions,
): Promise<void> {
  const { library, onPick } = chooser;
  const { dialogs, errors, text } = context;
  const groups = await dialogs.waitFor(groupCards(library, playing !== undefined, except));
  if (!groups) return;

  const fail = (failure: unknown) => {
    dialogs.close();
    errors.report(failure);
  };
  const pick = async ({ id, game }: Card) => {
    const picture = await dialogs.waitFor(Promise.resolve(library.get(id)));
    if (!picture) return;
    dialogs.close();
    onPick({ id, picture, game });
  };
  const importFile = async (file: Blob) => {
    const importer = await dialogs.waitFor(lazyPart(import('../import/import-dialog.js')));
    await importer?.openImportDialog(context, file, chooser);
  };
  const add = () => pickFile(FILE_KINDS, (file) => void importFile(file).catch(fail));
  const picker = () =>
    html`<playtags-picture-picker
      .context=${context}
      .library=${library}
      .groups=${groups}
      .playing=${playing}
      @pick=${({ detail }: CustomEvent<Card>) => pick(detail).catch(fail)}
    ></playtags-picture-picker>`;

  dialogs.addStyles(fieldStyles, pickerStyles);
  dialogs.open(
    title,
    () =>
      html`${before?.()}
        <div class="roomy add">
          ${button({ label: text('addPicture'), icon: ICON_ADD, look: 'primary', onClick: add })}
          ${playing && html`<p class="note">${text('addHint')}</p>`}
        </div>
        ${keyed(groups, picker())}`,
  );
}
