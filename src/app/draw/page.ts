import { html, nothing, render } from 'lit';
import { randomId } from '../../core/ids.js';
import { define } from '../../element/define.js';
import { checkDraft, checkPicture } from '../../pictures/model/check-picture.js';
import { blankPicture, withoutUnusedColors } from '../../pictures/edit/edits.js';
import { snapshot } from '../../pictures/components/grid/bitmap.js';
import { ownIdOf } from '../../pictures/model/own-id.js';
import { isBlank, type Picture } from '../../pictures/model/picture.js';
import { gamesChannel, listen } from '../../storage/channels.js';
import { button, icon, type Button } from '../../ui/controls.js';
import {
  ICON_ADD,
  ICON_BACK,
  ICON_DOWNLOAD,
  ICON_PLAY,
  ICON_PRINT,
  ICON_SHARE,
  ICON_TRASH,
} from '../../ui/icons.js';
import { namedCrayons } from '../pictures/color-names.js';
import { savePictureAsPng, savePictureFile } from '../pictures/files.js';
import { openPicker } from '../pictures/picker.js';
import { sharePicture } from '../share/share-picture.js';
import type { LazyPage, Shell } from '../shell.js';
import { STORAGE_KEY } from '../storage-key.js';
import { explain, t } from '../text.js';
import { listDrafts, removeDraft, saveDraft, type StoredDraft } from './drafts.js';
import { Editor } from './editor.js';
import { Sketch } from './sketch.js';

const BLANK_SIDES = [8, 16, 24, 32];
const blankOf = (side: number) => blankPicture(side, side, namedCrayons(12));

define('playtags-editor', Editor);

/** Keeps the drawing saved, and leads from it to playing, sending, printing and files. */
export class DrawPage implements LazyPage {
  readonly #shell: Shell;
  readonly #editor = new Editor();
  #id = '';
  /** The drawing as storage last had it from this tab. */
  #saved = '';

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#editor.id = 'draw';

    const followOthers = () => void (this.#editor.isConnected && this.open());
    addEventListener('focus', followOthers);
    listen(gamesChannel(STORAGE_KEY), followOthers);
  }

  /** Shows the latest drawing, or what another tab or an import has made of the present one. */
  async open(): Promise<void> {
    const drafts = await listDrafts();
    if (!this.#id) return this.#show(drafts[0] ?? { id: randomId(), picture: blankOf(16) });
    const stored = drafts.find(({ id }) => id === this.#id);
    if (stored && ownIdOf(stored.picture) !== this.#saved) this.#show(stored);
  }

  render() {
    if (!this.#id) return nothing;
    const home = html`<a slot="start" class="button bare" href="#/" aria-label=${t('Playtags home')}
      >${icon(ICON_BACK)}</a
    >`;
    render(home, this.#editor);
    return Object.assign(this.#editor, { actions: this.#actions(), menu: this.#menu() });
  }

  #show({ id, picture }: StoredDraft): void {
    const sketch = new Sketch(picture);
    this.#id = id;
    this.#saved = ownIdOf(picture);
    sketch.changes.subscribe(({ isSettled }) => {
      this.#editor.requestUpdate();
      if (isSettled) void this.#save();
    });
    this.#editor.sketch = sketch;
    this.#shell.refresh();
  }

  async #save(): Promise<void> {
    const { picture } = this.#editor.sketch;
    this.#saved = ownIdOf(checkDraft(picture));
    const failure = await saveDraft({ id: this.#id, picture });
    if (failure) this.#shell.toasts.warn(explain(failure));
  }

  /** A button that takes the drawing as a puzzle, without the colors that it does not use. */
  #onward(label: string, path: string, use: (picture: Picture) => unknown): Button {
    const { toasts } = this.#shell;
    const onClick = async () => {
      const { picture } = this.#editor.sketch;
      this.#editor.dialogs.close();
      if (isBlank(picture)) return toasts.say(t('Draw something first.'));
      try {
        await use(checkPicture(withoutUnusedColors(picture)));
      } catch (failure) {
        toasts.warn(explain(failure));
      }
    };
    return { label, icon: path, look: 'plain', onClick: () => void onClick() };
  }

  #actions(): Button[] {
    const shell = this.#shell;
    return [
      this.#onward(t('Print'), ICON_PRINT, (picture) => shell.goTo('print', { picture })),
      this.#onward(t('Send'), ICON_SHARE, (picture) => sharePicture(shell, picture)),
      {
        ...this.#onward(t('Play'), ICON_PLAY, (picture) => shell.goTo('color', { picture })),
        look: 'primary',
      },
    ];
  }

  #menu(): Button[] {
    return [
      { label: t('New or open'), icon: ICON_ADD, onClick: () => void this.#offerOthers() },
      this.#onward(t('Save as a file'), ICON_DOWNLOAD, savePictureFile),
      this.#onward(t('Save as a PNG'), ICON_DOWNLOAD, savePictureAsPng),
      { label: t('Delete'), icon: ICON_TRASH, onClick: () => void this.#askToDelete() },
    ];
  }

  /** The drawing before it stays saved, unless there is nothing on it. */
  #switchTo(draft: StoredDraft): void {
    if (isBlank(this.#editor.sketch.picture)) void removeDraft(this.#id);
    this.#editor.dialogs.close();
    this.#show(draft);
    void this.#save();
  }

  async #offerOthers(): Promise<void> {
    const drafts = (await listDrafts()).filter(
      ({ id, picture }) => id !== this.#id && !isBlank(picture),
    );
    const start = (picture: Picture) => this.#switchTo({ id: randomId(), picture });
    const blanks = BLANK_SIDES.map((side) =>
      button({ label: `${side}×${side}`, look: 'plain', onClick: () => start(blankOf(side)) }),
    );
    const cards = drafts.map(
      (draft) =>
        html`<button class="card" @click=${() => this.#switchTo(draft)}>
          <span class="thumbnail">${snapshot(draft.picture)}</span
          ><bdi>${draft.picture.name || t('Drawing')}</bdi>
        </button>`,
    );
    const before = () =>
      html`<section>
          <h3>${t('A blank grid')}</h3>
          <div class="cards">${blanks}</div>
        </section>
        ${
          cards.length > 0
            ? html`<section>
                <h3>${t('Your drawings')}</h3>
                <div class="cards">${cards}</div>
              </section>`
            : nothing
        }`;
    await openPicker(
      { ...this.#shell, dialogs: this.#editor.dialogs },
      t('New or open'),
      start,
      before,
    );
  }

  async #askToDelete(): Promise<void> {
    const question = {
      title: t('Delete this drawing?'),
      text: t('Puzzles that you made of it stay.'),
      action: t('Delete'),
    };
    if (!(await this.#editor.dialogs.confirm(question))) return;
    void removeDraft(this.#id);
    this.#switchTo({ id: randomId(), picture: blankOf(16) });
  }
}
