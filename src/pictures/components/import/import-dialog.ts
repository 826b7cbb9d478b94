import { html } from 'lit';
import { GameError } from '../../../core/errors.js';
import { usualPaper } from '../../../print/sheet.js';
import type { DialogContext } from '../../../ui/dialogs.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { formFooter, problemOf } from '../../../ui/fields.js';
import { fileListener } from '../../../ui/file-drop.js';
import { pickFile } from '../../../ui/files.js';
import { openSource } from '../../decode/open-source.js';
import type { SourceImage } from '../../decode/source-image.js';
import type { PictureChooser } from '../../library.js';
import type { PictureMessages } from '../../messages.js';
import { checkName, checkNewName, checkPalette } from '../../model/check-picture.js';
import type { Picture } from '../../model/picture.js';
import { ownPalettes, rememberPalette } from '../../palettes/own-palettes.js';
import { readStrip } from '../../palettes/read-palette.js';
import type { DraftChoices } from './draft.js';
import { ImportForm } from './import-form.js';
import { importStyles } from './import-styles.js';
import { PaletteChooser } from './palette-chooser.js';

type ImportContext = DialogContext<PictureMessages>;

const FLAG = { mostAspect: 2, mostColors: 3 };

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
    else await new ImportDialog(context, chooser, opened.image).open();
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

/** A flag is made of swatches too, but it has few of them and is not long. */
function isMeantAsPalette({ width, height }: SourceImage, colors: string[]): boolean {
  const isLong = Math.max(width / height, height / width) > FLAG.mostAspect;
  return colors.length > (isLong ? 1 : FLAG.mostColors);
}

/** The sheet around an image's form. While it is open it takes every file: a palette, or another image. */
class ImportDialog {
  readonly #context: ImportContext;
  readonly #chooser: PictureChooser;
  readonly #palettes = new PaletteChooser(() => this.#onPalette());
  readonly #closing = new AbortController();
  #form: ImportForm;
  /** Of the file that was dropped last. */
  #opening: AbortController | undefined;
  /** A file that could not be used. It is told of for as long as the choices stay as they were. */
  #refused: { name: string; failure: unknown; choices: DraftChoices } | undefined;

  constructor(context: ImportContext, chooser: PictureChooser, image: SourceImage) {
    this.#context = context;
    this.#chooser = chooser;
    this.#form = new ImportForm(context, image);
  }

  async open(): Promise<void> {
    const { text, dialogs } = this.#context;
    const onClose = () => {
      this.#closing.abort();
      this.#opening?.abort();
      this.#form.draft.close();
    };
    dialogs.open(text('addPicture'), () => this.#render(), onClose);
    const listener = fileListener(
      () => true,
      (file) => this.#tryFile(file, this.#takeDropped(file)),
    );
    for (const type of ['dragover', 'drop', 'paste'] as const)
      document.addEventListener(type, listener, { capture: true, signal: this.#closing.signal });
    this.#convert();
    this.#palettes.remembered = await ownPalettes(this.#chooser.library.stores);
    dialogs.refresh();
  }

  #render() {
    const { text, errors } = this.#context;
    const { action = text('startColoring'), paper = usualPaper() } = this.#chooser;
    const { draft, name } = this.#form;
    const failure = this.#palettes.failure ?? draft.failure;
    const problem = failure
      ? errors.explain(failure).message
      : problemOf(errors, () => checkNewName(name));
    const openPalette = () =>
      pickFile('', (file) => this.#tryFile(file, this.#palettes.open(file)));
    const palettes = this.#palettes.render(
      text,
      draft.isReady ? draft.result?.picture.palette : undefined,
      openPalette,
    );
    return html`${this.#form.render(palettes, paper)}
    ${formFooter(this.#refusal() ?? problem, {
      label: action,
      disabled: problem !== undefined || !draft.isReady,
      onClick: () => this.#finish(),
    })}`;
  }

  #refusal(): string | undefined {
    const { text, errors } = this.#context;
    if (this.#refused?.choices !== this.#form.draft.choices) return undefined;
    const { name, failure } = this.#refused;
    return text('fileNotUsed', { name, cause: errors.explain(failure).message });
  }

  /** Most keys that are typed into a palette leave its colors as they are. */
  #onPalette(): void {
    const isSame =
      JSON.stringify(this.#palettes.palette) === JSON.stringify(this.#form.draft.choices.palette);
    this.#refused = undefined;
    if (isSame) this.#context.dialogs.refresh();
    else this.#convert();
  }

  #convert(): void {
    if (!this.#closing.signal.aborted) this.#form.draft.change({ palette: this.#palettes.palette });
  }

  #tryFile({ name }: File, taking: Promise<void>): void {
    taking.catch((failure: unknown) => {
      this.#refused = { name, failure, choices: this.#form.draft.choices };
      this.#context.dialogs.refresh();
    });
  }

  async #takeDropped(file: File): Promise<void> {
    this.#opening?.abort();
    const { signal } = (this.#opening = new AbortController());
    this.#form.stopCropping();
    const opened = await openSource(file, signal).catch((failure: unknown) => {
      const mayBePalette = failure instanceof GameError && failure.code === 'not-an-image';
      if (!mayBePalette && !signal.aborted) throw failure;
    });
    if (signal.aborted) return;
    if (!opened || 'picture' in opened) return this.#palettes.open(file);
    const colors = readStrip(opened.image);
    if (isMeantAsPalette(opened.image, colors)) {
      opened.image.close();
      return this.#palettes.use(checkPalette(colors));
    }
    this.#form.draft.close();
    this.#form = new ImportForm(this.#context, opened.image);
    this.#convert();
  }

  #finish(): void {
    const { isOwn, palette } = this.#palettes;
    const { draft, name } = this.#form;
    if (isOwn && palette) void rememberPalette(this.#chooser.library.stores, palette);
    const picture = { ...draft.result!.picture, name: checkName(name) };
    void addAndPick(this.#context, picture, this.#chooser);
  }
}
