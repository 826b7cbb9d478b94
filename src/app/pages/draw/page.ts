import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { randomId } from '../../../core/ids.js';
import { define } from '../../../element/define.js';
import { PICTURE_GAME } from '../../../games/registry.js';
import { snapshot } from '../../../pictures/components/grid/bitmap.js';
import { blankPicture, withoutUnusedColors } from '../../../pictures/edit/edits.js';
import { savePictureAsPng, savePictureFile } from '../../../pictures/formats/save-picture.js';
import { PictureLibrary } from '../../../pictures/library.js';
import { checkPicture } from '../../../pictures/model/check-picture.js';
import { isBlank, type Picture } from '../../../pictures/model/picture.js';
import { crayonBox } from '../../../pictures/palettes/crayons.js';
import { listDrawings, saveDrawing, versionOf, type Drawing } from '../../../player/drawings.js';
import { linkTo } from '../../../player/links.js';
import { freeVisit } from '../../../player/visit.js';
import { withEdit } from '../../../storage/edits.js';
import { button, type Button } from '../../../ui/controls.js';
import {
  ICON_ADD,
  ICON_DOWNLOAD,
  ICON_PLAY,
  ICON_PRINT,
  ICON_SHARE,
  ICON_TRASH,
} from '../../../ui/icons.js';
import { pickPicture } from '../../dialogs/pictures.js';
import { shareVisit } from '../../dialogs/share/share-visit.js';
import { follow } from '../../shell/contexts.js';
import { renderHomeLink } from '../../shell/navigation.js';
import { Page } from '../../shell/page.js';
import './editor.js';
import { t } from './messages.js';
import { noteOpenDrawing, openDrawingId } from './open-drawing.js';
import { Sketch } from './sketch.js';

const BLANK_SIDES = [8, 16, 24, 32];
const blankOf = (side: number) => blankPicture(side, side, crayonBox(12));
const newDrawing = (picture = blankOf(16)): Drawing => ({ id: randomId(), picture, edits: {} });
/** How often a stroke under way is saved. */
const STROKE_SAVE_MS = 250;

const drawPageStyles = css`
  .blanks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.5em, 1fr));
    gap: 8px;
    margin-top: 6px;
  }
  .blanks button {
    padding-inline: 0;
  }
  playtags-editor {
    height: 100%;
  }
  ::part(frame) {
    border-radius: 0;
  }
`;

/** Keeps the drawing saved, and leads from it to playing, sending, printing and files. */
export class DrawPage extends Page {
  static override styles = [Page.styles, drawPageStyles];
  static override properties: PropertyDeclarations = { sketch: { state: true } };

  /** Absent until storage has been read. */
  declare sketch: Sketch | undefined;

  /** The drawing as this tab last read or saved it. */
  #saved = newDrawing();
  /** Edits are counted under this id, which is new each time that a drawing is opened. */
  #sitting = '';
  #strokeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    follow(
      this,
      () => [this.stores.drawings],
      () => void this.attempt(() => this.open()),
    );
  }

  /** Shows the drawing that was open or the latest, and then what a tab or an import makes of it. */
  protected override async open(): Promise<void> {
    const saved = this.#saved;
    const drawings = await listDrawings(this.stores);
    const withId = (wanted?: string) => drawings.find(({ id }) => id === wanted);
    if (!this.sketch) return this.#show(withId(openDrawingId()) ?? drawings[0] ?? saved);
    const isUntouched = isBlank(this.sketch.picture) && !this.sketch.canUndo;
    const stored = withId(saved.id) ?? (isUntouched && drawings[0]);
    const isOutdated = saved !== this.#saved;
    if (stored && !isOutdated && versionOf(stored.picture) !== versionOf(saved.picture))
      this.#show(stored);
  }

  protected override render() {
    const { sketch } = this;
    if (!sketch) return nothing;
    const editor = html`<playtags-editor
      .sketch=${sketch}
      .actions=${this.#actions()}
      .menu=${this.#menu()}
      ><span slot="start">${renderHomeLink()}</span></playtags-editor
    >`;
    return html`${keyed(sketch, editor)}
      <div class=${PICTURE_GAME.id}>${this.dialogs.render()}</div>`;
  }

  get #id(): string {
    return this.#saved.id;
  }

  #show(drawing: Drawing): void {
    const sketch = new Sketch(drawing.picture);
    noteOpenDrawing(drawing.id);
    this.#saved = drawing;
    this.#sitting = randomId();
    this.sketch = sketch;
    sketch.changes.subscribe(() => {
      if (!sketch.isStroking) this.#saveChanges();
      else this.#strokeTimer ??= setTimeout(() => this.#saveChanges(), STROKE_SAVE_MS);
    });
  }

  #saveChanges(): void {
    clearTimeout(this.#strokeTimer);
    this.#strokeTimer = undefined;
    if (this.sketch!.picture !== this.#saved.picture) this.#save();
  }

  #save(): void {
    const { id, edits } = this.#saved;
    this.#saved = { id, picture: this.sketch!.picture, edits: withEdit(edits, this.#sitting) };
    void saveDrawing(this.stores, this.#saved);
  }

  /** A button that takes the drawing as a puzzle, without the colors that it does not use. */
  #onward(label: string, icon: string, use: (picture: Picture) => unknown): Button {
    const onClick = () => {
      const { picture } = this.sketch!;
      if (isBlank(picture)) this.say(t('drawFirst'));
      else void this.attempt(() => use(checkPicture(withoutUnusedColors(picture))));
    };
    return { label, icon, look: 'plain', onClick };
  }

  /** The options of the puzzle that the drawing now is. */
  async #keep(picture: Picture) {
    return { picture: await new PictureLibrary(this.stores).keepDrawing(this.#id, picture) };
  }

  #actions(): Button[] {
    const game = PICTURE_GAME;
    const goTo = (path: string) => async (picture: Picture) => {
      location.hash = linkTo(path, await this.#keep(picture));
    };
    const send = async (picture: Picture) =>
      shareVisit(this, freeVisit(game, await this.#keep(picture)));
    return [
      this.#onward(t('print'), ICON_PRINT, goTo(`print/${game.id}`)),
      this.#onward(t('send'), ICON_SHARE, send),
      { ...this.#onward(t('play'), ICON_PLAY, goTo(game.id)), look: 'primary' },
    ];
  }

  #menu(): Button[] {
    return [
      { label: t('newOrOpen'), icon: ICON_ADD, onClick: () => void this.#offerOthers() },
      this.#onward(t('saveAsFile'), ICON_DOWNLOAD, savePictureFile),
      this.#onward(t('saveAsPng'), ICON_DOWNLOAD, savePictureAsPng),
      { label: t('delete'), icon: ICON_TRASH, onClick: () => void this.#askToDelete() },
    ];
  }

  /** The drawing before it stays saved, unless there is nothing on it. */
  #switchTo(drawing: Drawing): void {
    if (isBlank(this.sketch!.picture)) void this.stores.drawings.remove(this.#id);
    this.dialogs.close();
    this.#show(drawing);
  }

  #start(picture?: Picture): void {
    this.#switchTo(newDrawing(picture));
    this.#save();
  }

  async #offerOthers(): Promise<void> {
    const drawings = await listDrawings(this.stores);
    const others = drawings.filter(({ id, picture }) => id !== this.#id && !isBlank(picture));
    const blanks = BLANK_SIDES.map((side) =>
      button({
        label: `${side}×${side}`,
        look: 'plain',
        onClick: () => this.#start(blankOf(side)),
      }),
    );
    const cards = others.map(
      (drawing) =>
        html`<button class="card" @click=${() => this.#switchTo(drawing)}>
          <span class="thumbnail">${snapshot(drawing.picture)}</span
          ><bdi>${drawing.picture.name || t('drawing')}</bdi>
        </button>`,
    );
    const section = (title: string, look: string, items: unknown[]) =>
      items.length > 0
        ? html`<section>
            <h3>${title}</h3>
            <div class=${look}>${items}</div>
          </section>`
        : nothing;
    const played = (await new PictureLibrary(this.stores).listOwn()).filter(({ drawingId }) =>
      drawings.some(({ id }) => id === drawingId),
    );
    pickPicture(this, t('newOrOpen'), ({ picture }) => this.#start(picture), {
      action: t('editPicture'),
      use: 'drawing',
      before: () =>
        html`${section(t('blankGrid'), 'blanks', blanks)}${section(t('yourDrawings'), 'cards', cards)}`,
      except: played.map(({ id }) => id),
    });
  }

  async #askToDelete(): Promise<void> {
    const question = {
      title: t('deleteDrawingTitle'),
      text: t('deleteDrawingText'),
      action: t('delete'),
    };
    if (!(await this.dialogs.confirm(question))) return;
    void this.stores.drawings.remove(this.#id);
    this.#start();
  }
}

define('playtags-draw', DrawPage);
