import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { randomSeed } from '../../core/ids.js';
import { puzzleKey, type Options } from '../../core/options.js';
import { without } from '../../core/options.js';
import { colorMessages, titleOf } from '../../games/color/messages.js';
import { MazePart } from '../../games/maze/dialogs/maze-part.js';
import { mazeMessages } from '../../games/maze/messages.js';
import { planFrom } from '../../games/maze/rules/options.js';
import { ownIdOf } from '../../pictures/model/own-id.js';
import type { Picture } from '../../pictures/model/picture.js';
import { PicturePart } from '../../pictures/print/picture-part.js';
import { printMessages } from '../../print/messages.js';
import { PrintForm, type PrintPart } from '../../print/print-form.js';
import { button } from '../../ui/controls.js';
import { checkField } from '../../ui/fields.js';
import { ICON_ADD, ICON_TRASH } from '../../ui/icons.js';
import { dialogContext } from '../dialog-context.js';
import { galleryIdOf } from '../pictures/link-field.js';
import { openPicker } from '../pictures/picker.js';
import type { Handover, LazyPage, Shell } from '../shell.js';
import { t } from '../text.js';
import { Codes } from './codes.js';
import { keepLayout, readLayout } from './layout.js';

const MOST_PARTS = 30;

const printPageStyles = css`
  .pack {
    display: grid;
    gap: 12px;
  }
  .pack .footer {
    position: static;
    box-shadow: none;
  }
  .part {
    padding: 0 12px;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--board);
  }
  .part[open] {
    padding-bottom: 12px;
  }
  .part summary {
    overflow-wrap: anywhere;
  }
  .pack .row > * {
    flex: auto;
  }
  @media (min-width: 42em) {
    .pack .preview {
      position: sticky;
      top: 12px;
      align-self: start;
    }
  }
`;

/** A pack of pictures and mazes, with a preview. */
export class PrintPage implements LazyPage {
  readonly #shell: Shell;
  readonly #layout = readLayout();
  readonly #parts: (PicturePart | MazePart)[] = [];
  /** The parts that other pages have brought, by their puzzle. */
  readonly #handedOver = new Map<string, PrintPart>();
  readonly #codes = new Codes(() => this.#update());
  #form: PrintForm | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
    new MutationObserver(() => this.#update()).observe(document.documentElement, {
      attributeFilter: ['lang'],
    });
  }

  open({ game, options, picture }: Handover): Promise<void> {
    if (picture) this.#addOnce(ownIdOf(picture), () => this.#addPicture(picture));
    else if (game === 'maze') {
      // The preview of a maze in fog would give it away, so that gets others of its kind.
      const shown = options?.fog ? without(options, 'seed', 'fog') : options;
      this.#addOnce(puzzleKey(options ?? {}), () => this.#addMazes(shown));
    }
    this.#form = new PrintForm(
      dialogContext(this.#shell, 'common', printMessages),
      this.#parts,
      this.#layout,
    );
    this.#shell.dialogs.addStyles(printPageStyles);
    this.#update();
    return Promise.resolve();
  }

  close(): void {
    this.#form?.close();
    this.#form = undefined;
  }

  render() {
    const form = this.#form;
    if (!form) return nothing;
    keepLayout(this.#layout);
    const disabled = this.#parts.length >= MOST_PARTS;
    const pick = () =>
      void openPicker(this.#shell, t('Add a picture'), (picture) => this.#addPicture(picture));
    const main = html`${repeat(
        this.#parts,
        (part) => part,
        (part, index) => this.#renderPart(form, part, index),
      )}
      ${this.#parts.length > 0 ? nothing : html`<p>${t('Put pictures to color, color by sums and mazes together as one pack, with the answers last.')}</p>`}
      <div class="row">
        ${button({ label: t('Add a picture'), icon: ICON_ADD, look: 'plain', disabled, onClick: pick })}
        ${button({ label: t('Add mazes'), icon: ICON_ADD, look: 'plain', disabled, onClick: () => this.#addMazes() })}
      </div>`;
    const onCodes = (isOn: boolean) => {
      this.#layout.hasCodes = isOn;
      this.#update();
    };
    const extras = html`${checkField(t('Add QR codes that open the puzzles on screen'), this.#layout.hasCodes === true, onCodes)}
    ${this.#codes.hasOverflow ? html`<p class="note">${t('A picture is too large for a QR code, and prints without one.')}</p>` : nothing}`;
    return html`<div class="pack">${form.render(main, extras)}</div>`;
  }

  #renderPart(form: PrintForm, part: PrintPart, index: number) {
    const remove = () => {
      this.#parts.splice(index, 1);
      this.#update();
    };
    return html`<details class="part" ?open=${index === this.#parts.length - 1}>
      <summary><bdi>${part.title}</bdi></summary>
      <form class="form" @submit=${(event: Event) => event.preventDefault()}>
        ${form.fieldsOf(part)}
        ${button({ label: t('Remove'), icon: ICON_TRASH, look: 'plain', onClick: remove })}
      </form>
    </details>`;
  }

  #addOnce(key: string, add: () => void): void {
    if (this.#parts.some((part) => part === this.#handedOver.get(key))) return;
    add();
    this.#handedOver.set(key, this.#parts.at(-1)!);
  }

  #addPicture(picture: Picture): void {
    const context = dialogContext(this.#shell, 'color', colorMessages);
    const title = () => titleOf(galleryIdOf(picture) ?? '', picture.name, context.text);
    this.#parts.push(new PicturePart(context, this.#layout, { picture, labels: 'numbers', title }));
    this.#update();
  }

  #addMazes(options: Options = { difficulty: 'medium' }): void {
    const plan = planFrom({ seed: randomSeed(), ...options });
    this.#parts.push(
      new MazePart(dialogContext(this.#shell, 'maze', mazeMessages), this.#layout, plan),
    );
    this.#update();
  }

  #update(): void {
    const codes = this.#layout.hasCodes ? this.#codes : undefined;
    this.#codes.hasOverflow = false;
    for (const part of this.#parts) {
      if (part instanceof MazePart) part.codeFor = codes?.ofMaze;
      else part.codeFor = codes?.ofPicture;
    }
    this.#form?.update();
  }
}
