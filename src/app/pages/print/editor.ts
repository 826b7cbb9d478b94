import { randomId } from '../../../core/ids.js';
import { sentFrom } from '../../../player/packs/homework.js';
import { savePack, type Pack, type PackLayout, type Part } from '../../../player/packs/pack.js';
import { printMessages } from '../../../print/messages.js';
import type { PrintPart } from '../../../print/pack-part.js';
import { PrintForm } from '../../../print/print-form.js';
import { includesEdits, withEdit } from '../../../storage/edits.js';
import { problemOf } from '../../../ui/fields.js';
import type { AppElement } from '../../shell/app-element.js';
import { Codes } from './codes.js';
import { keepLayout } from './layout.js';
import { t } from './messages.js';
import {
  isPrintable,
  keepChoices,
  openPart,
  unopenedPart,
  type OpenPart,
  type PartHost,
} from './open-part.js';

const MOST_PARTS = 30;

/** One pack while it is on show. Every change is saved. */
export class PackEditor implements PartHost {
  readonly page: AppElement;
  readonly layout: PackLayout;
  readonly codes = new Codes(() => this.update());
  /** Until the editor is closed, the browser's own Print gives the pack's pages. */
  readonly form: PrintForm;
  parts: OpenPart[] = [];
  /** The part whose choices show at first. */
  unfolded: OpenPart | undefined;
  /** Why some part gives no puzzles as it stands. */
  problem: string | undefined;
  isSent = false;
  readonly #sitting = randomId();
  readonly #printable: PrintPart[] = [];
  readonly #context;
  /** As it was opened, or last saved. */
  #pack: Pack;
  #name: string;

  static async open(page: AppElement, pack: Pack): Promise<PackEditor> {
    const editor = new PackEditor(page, pack);
    editor.isSent = (await sentFrom(page.stores, pack)).length > 0;
    editor.parts = await Promise.all(
      pack.parts.map((part) => openPart(editor, part).catch((cause) => unopenedPart(part, cause))),
    );
    if (editor.parts.length === 1) editor.unfolded = editor.parts[0];
    editor.update();
    editor.#keepChoices();
    // Opening can refresh a part's copy. If that counted as an edit, two tabs would save in turn forever.
    editor.#pack = editor.#present();
    editor.form.changes.subscribe(() => editor.#save());
    return editor;
  }

  private constructor(page: AppElement, pack: Pack) {
    this.page = page;
    this.#pack = pack;
    this.layout = { ...pack.layout, title: pack.name.trim() || undefined };
    this.#name = pack.name;
    this.#context = page.dialogContext('common', printMessages);
    this.form = new PrintForm(this.#context, this.#printable, this.layout);
  }

  get pack(): Pack {
    return this.#pack;
  }

  /** Whether `stored` has a change from another tab, or from a backup. */
  isBehind(stored: Pack): boolean {
    return !includesEdits(this.#pack.edits, stored.edits);
  }

  rename(name: string): void {
    this.#name = name;
    this.layout.title = name.trim() || undefined;
    this.update();
  }

  /** A puzzle that a link brings again takes the place of its older self, with the same choices. */
  async add(part: Part, isFromLink: boolean): Promise<void> {
    this.isSent = false;
    let added = await openPart(this, part);
    const index = this.parts.findIndex(({ kept }) => isFromLink && kept.key === added.key);
    if (index >= 0) {
      const { series, printing } = this.parts[index]!.kept;
      added = await openPart(this, { ...part, series, printing });
    } else if (this.parts.length >= MOST_PARTS) {
      return this.page.warn(t('fullPack', { limit: MOST_PARTS }));
    }
    added.kept.key = added.key;
    this.unfolded = this.parts[index >= 0 ? index : this.parts.length] = added;
    this.update();
  }

  remove(part: OpenPart): void {
    this.parts = this.parts.filter((each) => each !== part);
    this.update();
  }

  moveTo(part: OpenPart, index: number): void {
    this.parts = this.parts.filter((each) => each !== part).toSpliced(index, 0, part);
    this.update();
  }

  /** Lays the pages out again, after any change. */
  readonly update = (): void => {
    this.#printable.splice(0, Infinity, ...this.parts.map(({ form }) => form).filter(isPrintable));
    this.codes.hasOverflow = false;
    this.form.update();
  };

  #keepChoices(): void {
    const { errors } = this.#context;
    const problems = [
      ...this.parts.map(
        (part) => part.failure ?? problemOf(errors, () => keepChoices(part)) ?? part.form?.problem,
      ),
      ...this.#printable.map((part) => part.problem),
    ];
    this.problem = problems.find(Boolean);
  }

  #present(): Pack {
    const parts = this.parts.map(({ kept }) => kept);
    return { ...this.#pack, name: this.#name, parts, layout: { ...this.layout, title: undefined } };
  }

  #save(): void {
    this.#keepChoices();
    const present = this.#present();
    if (JSON.stringify(present) === JSON.stringify(this.#pack)) return;
    this.#pack = { ...present, edits: withEdit(present.edits, this.#sitting) };
    keepLayout(present.layout);
    void savePack(this.page.stores, this.#pack);
  }
}
