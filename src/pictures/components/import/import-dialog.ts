import { html, nothing } from 'lit';
import { button } from '../../../ui/controls.js';
import type { DialogContext } from '../../../ui/dialogs.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import {
  checkField,
  choiceField,
  folded,
  formFooter,
  inputField,
  problemOf,
} from '../../../ui/fields.js';
import { liveText } from '../../../ui/live-text.js';
import { checkName, checkNewName } from '../../model/check-picture.js';
import { openSource } from '../../decode/open-source.js';
import type { SourceImage } from '../../decode/source-image.js';
import type { PictureChooser } from '../../library.js';
import type { PictureMessages } from '../../messages.js';
import { ownPalettes, rememberPalette } from '../../palettes/own-palettes.js';
import type { Picture } from '../../model/picture.js';
import { Cropper } from './cropper.js';
import { Draft } from './draft.js';
import { importStyles } from './import-styles.js';
import { PaletteChooser } from './palette-chooser.js';
import { detailField, sizeSliders } from './size-fields.js';

type ImportContext = DialogContext<PictureMessages>;

/** Adds a picture file to the library at once, and an image through a dialog of choices. Closing it cancels. */
export async function openImportDialog(
  context: ImportContext,
  file: Blob,
  chooser: PictureChooser,
): Promise<void> {
  const { text, dialogs, errors } = context;
  dialogs.addStyles(fieldStyles, importStyles);
  const opening = new AbortController();
  const waiting = () => html`<progress aria-label=${text('loading')}></progress>`;
  dialogs.openOver(text('addPicture'), waiting, () => opening.abort());
  try {
    const opened = await openSource(file, opening.signal);
    if ('picture' in opened) await addAndPick(context, opened.picture, chooser);
    else await offerChoices(context, opened.image, chooser);
  } catch (failure) {
    if (opening.signal.aborted) return;
    dialogs.close();
    errors.report(failure);
  }
}

async function addAndPick(
  { dialogs }: ImportContext,
  picture: Picture,
  { library, onPick }: PictureChooser,
): Promise<void> {
  const id = await dialogs.waitFor(library.add(picture));
  if (!id) return;
  dialogs.close();
  onPick({ id, picture });
}

async function offerChoices(
  context: ImportContext,
  image: SourceImage,
  chooser: PictureChooser,
): Promise<void> {
  const { text, dialogs, errors } = context;
  const draft = new Draft(image, dialogs.refresh);
  const cropper: Cropper = new Cropper(image, () => void draft.change({ crop: cropper.box }));
  const palettes: PaletteChooser = new PaletteChooser(
    () => void draft.change({ palette: palettes.palette }),
  );
  let { name } = image;
  const { stores } = chooser.library;

  const start = () => {
    const { isOwn, palette } = palettes;
    if (isOwn && palette) void rememberPalette(stores, palette);
    void addAndPick(context, { ...draft.result!.picture, name: checkName(name) }, chooser);
  };
  const rename = (typed: string) => {
    name = typed;
    dialogs.refresh();
  };
  const rareFields = () =>
    html`${inputField(text('pictureTitle'), name, rename)} ${kindField(context, draft)}
    ${sizeSliders(text, draft)} ${cropper.renderSliders(text)}`;
  const body = () => {
    const failure = palettes.failure ?? draft.failure;
    const problem = failure
      ? errors.explain(failure).message
      : problemOf(errors, () => checkNewName(name));
    const isBlank = draft.judgment?.isBackgroundBlank ?? false;
    return html`<div class="roomy split import">
        ${renderImages(context, draft, cropper)}
        <div class="form">
          ${detailField(text, draft)}
          ${checkField(text('blankBackground'), isBlank, (isOn) => void draft.change({ background: isOn ? 'blank' : 'keep' }))}
          ${palettes.render(text)} ${folded(text('moreOptions'), rareFields())}
        </div>
      </div>
      ${formFooter(problem, { label: text('startColoring'), ...(!draft.isReady && { disabled: true }), onClick: start })}`;
  };
  dialogs.open(text('addPicture'), body, () => draft.close());
  void draft.change({});
  palettes.remembered = await ownPalettes(stores);
  dialogs.refresh();
}

function renderImages({ text, dialogs }: ImportContext, draft: Draft, cropper: Cropper) {
  const { result, progress, judgment } = draft;
  const picture = result?.picture;
  const working = html`<div class="working">
    <progress aria-label=${text('loading')} value=${progress ?? 0}></progress>
    ${result ? nothing : button({ label: text('cancel'), look: 'plain', onClick: dialogs.back })}
  </div>`;
  return html`<div class="images">
    <div class="source">
      <div class="image" role="img" aria-label=${text('sourceImage')}>${cropper.render()}</div>
      <p class="note">${liveText(judgment && text('foundKind', { kind: text(judgment.kind) }))}</p>
    </div>
    <div class="draft">
      <div class="image" role="img" aria-label=${text('preview')}>${result?.preview}</div>
      ${progress === undefined ? nothing : working}
      <p class="note" role="status">
        ${liveText(picture && text('summary', { columns: picture.columns, rows: picture.rows, count: picture.palette.length }))}
      </p>
    </div>
  </div>`;
}

function kindField({ text }: ImportContext, draft: Draft) {
  const kinds = { photo: text('photo'), drawing: text('drawing'), pixels: text('pixels') };
  const chosen = draft.choices.kind ?? draft.judgment?.kind ?? '';
  return choiceField(
    text('kind'),
    kinds,
    chosen,
    (kind) => void draft.change({ kind, columns: undefined }),
  );
}
