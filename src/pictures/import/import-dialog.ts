import { html, nothing } from 'lit';
import type { DialogContext } from '../../ui/dialogs.js';
import { fieldStyles } from '../../ui/field-styles.js';
import { checkField, formFooter, inputField } from '../../ui/fields.js';
import { liveText } from '../../ui/live-text.js';
import { checkName, checkNewName } from '../check-picture.js';
import { openSource } from '../decode/open-source.js';
import type { SourceImage } from '../decode/source-image.js';
import type { PictureMessages } from '../messages.js';
import { MAX_COLORS, MAX_SIDE_CELLS, type Picture } from '../picture.js';
import { Cropper } from './cropper.js';
import { Draft } from './draft.js';
import { importStyles } from './import-styles.js';

type ImportContext = DialogContext<PictureMessages>;

/** A picture file goes to `start` at once, and an image through a dialog of choices. Closing it cancels. */
export async function openImportDialog(
  context: ImportContext,
  file: Blob,
  start: (picture: Picture) => void,
): Promise<void> {
  const { text, dialogs, errors } = context;
  dialogs.addStyles(fieldStyles, importStyles);
  const opening = new AbortController();
  const waiting = () => html`<progress aria-label=${text('loading')}></progress>`;
  dialogs.open(text('addPicture'), waiting, () => opening.abort());
  try {
    const opened = await openSource(file, opening.signal);
    if ('picture' in opened) start(opened.picture);
    else await offerChoices(context, opened.image, start);
  } catch (failure) {
    if (opening.signal.aborted) return;
    dialogs.close();
    errors.report(failure);
  }
}

function offerChoices(
  context: ImportContext,
  image: SourceImage,
  start: (picture: Picture) => void,
): Promise<void> {
  const { text, dialogs, errors } = context;
  const draft = new Draft(image, dialogs.refresh);
  const cropper: Cropper = new Cropper(image, () => void draft.change({ crop: cropper.box }));
  let { name } = image;
  const onClick = () => start({ ...draft.result!.picture, name: checkName(name) });

  const rename = (typed: string) => {
    name = typed;
    dialogs.refresh();
  };
  const findProblem = () => {
    try {
      checkNewName(name);
      return draft.failure ? errors.explain(draft.failure).message : undefined;
    } catch (failure) {
      return errors.explain(failure).message;
    }
  };
  const body = () =>
    html`<div class="roomy split">
      <div class="form">${renderPreview(context, draft)}</div>
      <div class="form">
        ${renderChoices(context, draft)} ${cropper.render(text)}
        ${inputField(text('pictureTitle'), name, rename)}
        ${formFooter(findProblem(), {
          label: text('startColoring'),
          ...(!draft.isReady && { disabled: true }),
          onClick,
        })}
      </div>
    </div>`;
  dialogs.open(text('addPicture'), body, () => draft.close());
  return draft.change({});
}

function renderPreview({ text }: ImportContext, { result, progress }: Draft) {
  const picture = result?.picture;
  return html`<div class="draft">
    <div role="img" aria-label=${text('preview')}>${result?.preview}</div>
    ${progress === undefined ? nothing : html`<progress aria-label=${text('loading')} value=${progress}></progress>`}
    <p class="note" role="status">
      ${liveText(picture && text('summary', { columns: picture.columns, rows: picture.rows, count: picture.palette.length }))}
    </p>
  </div>`;
}

function renderChoices({ text }: ImportContext, draft: Draft) {
  const { choices, result } = draft;
  const columns = choices.columns ?? result?.picture.columns;
  const colors = choices.colors ?? result?.picture.palette.length;
  const slider = (name: 'columns' | 'colors', label: string, value = 0, min: number, max: number) =>
    inputField(label, value, (moved) => void draft.change({ [name]: Number(moved) }), {
      type: 'range',
      min,
      max,
    });
  const isAutomatic = !choices.columns && !choices.colors;
  return html`
    ${slider('columns', text('cellsAcross', { count: columns ?? '…' }), columns, 1, MAX_SIDE_CELLS)}
    ${choices.palette.trim() ? nothing : slider('colors', text('colorCount', { count: colors ?? '…' }), colors, 2, MAX_COLORS)}
    ${checkField(text('automatic'), isAutomatic, (isOn) => void draft.change(isOn ? { columns: undefined, colors: undefined } : { columns }))}
    <label class="field">
      <span>${text('fixedPalette')}</span>
      <textarea
        rows="1"
        spellcheck="false"
        placeholder="#ee204d #fce883 #1f75fe"
        @input=${({ target }: Event) => void draft.change({ palette: (target as HTMLTextAreaElement).value })}
      ></textarea>
    </label>
  `;
}
