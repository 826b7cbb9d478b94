import type { DialogContext } from '../../../ui/dialogs.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import type { PictureMessages } from '../../messages.js';
import { CardGrid } from './card-grid.js';
import { readStock } from './cards.js';
import { pickerStyles } from './picker-styles.js';
import { Picker, type PickerOptions } from './picker.js';

// Another copy of the library may have defined it.
if (!customElements.get('playtags-card-grid'))
  customElements.define('playtags-card-grid', CardGrid);

/** Offers an import and the pictures that suit the `use` in a sheet, which closes before `onPick`. */
export async function openPicturePicker(
  context: DialogContext<PictureMessages>,
  options: PickerOptions,
): Promise<void> {
  const { dialogs } = context;
  const stock = await dialogs.waitFor(readStock(options.library, options.use, options.except));
  if (!stock) return;
  dialogs.addStyles(fieldStyles, pickerStyles);
  await new Picker(context, options, stock).open();
}
