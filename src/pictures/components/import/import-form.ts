import { html, nothing } from 'lit';
import type { UprightPaper } from '../../../print/sheet.js';
import { button, icon } from '../../../ui/controls.js';
import type { DialogContext } from '../../../ui/dialogs.js';
import { checkField, choiceField, folded, inputField } from '../../../ui/fields.js';
import { ICON_NEW } from '../../../ui/icons.js';
import { liveText } from '../../../ui/live-text.js';
import { WHOLE_IMAGE } from '../../convert/options.js';
import type { SourceImage } from '../../decode/source-image.js';
import type { PictureMessages } from '../../messages.js';
import { usedColorCount } from '../../model/picture.js';
import { askForCrop } from './crop-dialog.js';
import { Draft } from './draft.js';
import { FramedImage } from './framed-image.js';
import { detailField, sizeSliders } from './size-fields.js';
import { spriteField } from './sprite-field.js';

const ICON_CROP = 'M7 3v14h14M3 7h14v14';

/** One image beside the puzzle that it gives, and the choices that change the puzzle. */
export class ImportForm {
  readonly draft: Draft;
  name: string;
  readonly #context: DialogContext<PictureMessages>;
  readonly #thumbnail: FramedImage;
  #sheet: FramedImage | undefined;
  #isCropping = false;

  constructor(context: DialogContext<PictureMessages>, image: SourceImage) {
    this.#context = context;
    this.draft = new Draft(image, context.dialogs.refresh);
    this.name = image.name;
    this.#thumbnail = new FramedImage(image);
  }

  /** Makes the form the topmost sheet again. */
  stopCropping(): void {
    if (this.#isCropping) this.#context.dialogs.back();
  }

  render(paletteFields: unknown, paper: UprightPaper) {
    const { text } = this.#context;
    const { draft } = this;
    const isSheet = draft.sprites.length > 0;
    return html`<div class="roomy split import">
      <div class="images">${this.#renderSource()} ${this.#renderPreview()}</div>
      <div class="form">
        ${isSheet ? spriteField(text, draft, (this.#sheet ??= new FramedImage(draft.image))) : nothing}
        ${this.#renderColoring()} ${detailField(text, draft, paper)} ${paletteFields}
        ${folded(text('moreOptions'), this.#renderRareFields())}
      </div>
    </div>`;
  }

  #renderSource() {
    const { text } = this.#context;
    const { choices, result } = this.draft;
    return html`<div class="source">
      <button class="image checkered" @click=${() => void this.#crop()}>
        ${this.#thumbnail.render(choices.crop)}
        <span class="crop-label">${icon(ICON_CROP)}${text('crop')}</span>
      </button>
      <p class="note">
        ${liveText(result && text('foundKind', { kind: text(result.judgment.kind) }))}
      </p>
    </div>`;
  }

  #renderPreview() {
    const { text, dialogs } = this.#context;
    const { result, progress } = this.draft;
    const picture = result?.picture;
    const working = html`<div class="working">
      <progress aria-label=${text('loading')} value=${progress ?? 0}></progress>
      ${result ? nothing : button({ label: text('cancel'), look: 'plain', onClick: dialogs.back })}
    </div>`;
    return html`<div class="draft">
      <div class="image checkered" role="img" aria-label=${text('preview')}>${result?.preview}</div>
      ${progress === undefined ? nothing : working}
      <p class="note" role="status">
        ${liveText(picture && text('summary', { columns: picture.columns, rows: picture.rows, count: usedColorCount(picture) }))}
      </p>
    </div>`;
  }

  #renderColoring() {
    const { text } = this.#context;
    const { draft } = this;
    const { colorsInside = true, colorSeed = 0 } = draft.choices;
    if (!draft.result?.judgment.isLineDrawing) return nothing;
    return html`<div class="row coloring">
      ${checkField(text('colorsInside'), colorsInside, (isOn) => draft.change({ colorsInside: isOn }))}
      ${button({
        label: text('otherColors'),
        icon: ICON_NEW,
        look: 'plain',
        repeats: true,
        disabled: !colorsInside,
        onClick: () => draft.change({ colorSeed: colorSeed + 1 }),
      })}
    </div>`;
  }

  #renderRareFields() {
    const { text, dialogs } = this.#context;
    const { draft } = this;
    const { background, kind } = draft.choices;
    const judgment = draft.result?.judgment;
    const rename = (typed: string) => {
      this.name = typed;
      dialogs.refresh();
    };
    const isBlank =
      background === 'auto' ? judgment?.isBackgroundBlank === true : background === 'blank';
    const kinds = { photo: text('photo'), drawing: text('drawing'), pixels: text('pixels') };
    return html`${inputField(text('pictureTitle'), this.name, rename)}
    ${checkField(text('blankBackground'), isBlank, (isOn) => draft.change({ background: isOn ? 'blank' : 'keep' }))}
    ${choiceField(text('kind'), kinds, kind ?? judgment?.kind ?? '', (chosen) => draft.change({ kind: chosen, columns: undefined }))}
    ${sizeSliders(text, draft)}`;
  }

  async #crop(): Promise<void> {
    const { draft } = this;
    const before = draft.choices.crop ?? WHOLE_IMAGE;
    this.#isCropping = true;
    const crop = await askForCrop(this.#context, draft.image, before);
    this.#isCropping = false;
    if (crop && crop !== before) draft.change({ crop });
  }
}
