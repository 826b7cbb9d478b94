import { html, nothing } from 'lit';
import { runInSlices } from '../../../core/run-in-slices.js';
import type { Work } from '../../../core/work.js';
import { GALLERY, galleryPicture } from '../../../pictures/gallery/gallery.js';
import { snapshot } from '../../../pictures/grid/bitmap.js';
import { openImportDialog } from '../../../pictures/import/import-dialog.js';
import { isOwnId } from '../../../pictures/own-id.js';
import type { Picture } from '../../../pictures/picture.js';
import { button, icon } from '../../../ui/controls.js';
import { pickFile } from '../../../ui/files.js';
import { ICON_CHECK, ICON_TRASH } from '../../../ui/icons.js';
import { percentDone, titleOf } from '../definition.js';
import { goTo, type ColorPlay } from '../play.js';
import type { Painting } from '../rules/rules.js';
import { FIRST_PICTURE } from '../source.js';

const ICON_ADD = 'M12 5v14M5 12h14';
const FILE_KINDS = 'image/*,.json,.txt';

interface Card {
  id: string;
  picture: Picture;
  thumbnail: HTMLCanvasElement;
  /** The progress in the present mode, if there is any. */
  percent: number;
}

function cardOf(id: string, picture: Picture, paintings: Painting[]): Card {
  const painting = paintings.find(({ puzzle, changes }) => puzzle.id === id && changes.length > 0);
  const thumbnail = painting
    ? snapshot(painting.puzzle.picture, painting.filled)
    : snapshot(picture);
  return { id, picture, thumbnail, percent: painting ? percentDone(painting) : 0 };
}

/** Unpacking and drawing every picture at once would freeze a phone for a moment. */
function* dealCards(themes: Map<string, Card[]>, paintings: Painting[]): Work<void> {
  for (const [index, { id, theme }] of GALLERY.entries()) {
    themes.set(theme, [...(themes.get(theme) ?? []), cardOf(id, galleryPicture(id)!, paintings)]);
    yield index / GALLERY.length;
  }
}

export async function openGalleryDialog(play: ColorPlay): Promise<void> {
  const { text, dialogs } = play;
  const saved = await play.loader.shelf.find((head) => !head.isDisposable);
  const paintings = [play.session, ...saved].map(({ state }) => state);
  const inMode = paintings.filter(({ puzzle }) => puzzle.mode === play.session.puzzle.mode);
  const pictures = new Map(paintings.map(({ puzzle }) => [puzzle.id, puzzle.picture]));
  const own = [...pictures].flatMap(([id, picture]) =>
    isOwnId(id) ? cardOf(id, picture, inMode) : [],
  );
  const themes = new Map<string, Card[]>();
  const add = () => pickFile(FILE_KINDS, (file) => void openImportDialog(play, file));

  const remove = async ({ id, picture }: Card) => {
    const name = titleOf(id, picture.name, text);
    const question = {
      title: text('deleteTitle'),
      text: text('deleteText', { name }),
      action: text('delete'),
    };
    if (await dialogs.confirm(question)) {
      if (id === play.session.puzzle.id) await goTo(play, FIRST_PICTURE);
      await play.loader.forget(id);
    }
    await openGalleryDialog(play);
  };

  const renderOwn = (card: Card) =>
    html`<div class="own">
      ${renderCard(play, card)}
      ${button({
        label: text('deletePicture', { name: titleOf(card.id, card.picture.name, text) }),
        icon: ICON_TRASH,
        look: 'bare',
        onClick: () => void remove(card),
      })}
    </div>`;

  const body = () =>
    html`<div class="roomy add">
        ${button({ label: text('addPicture'), icon: ICON_ADD, look: 'primary', onClick: add })}
        <p class="note">${text('addHint')}</p>
      </div>
      ${own.length > 0 ? renderGroup(text('myPictures'), own.map(renderOwn)) : nothing}
      ${[...themes].map(([name, cards]) =>
        renderGroup(
          text('themeName', { name }),
          cards.map((card) => renderCard(play, card)),
        ),
      )}`;
  dialogs.open(text('pictures'), body);
  await runInSlices(dealCards(themes, inMode), { onProgress: () => play.host.requestUpdate() });
}

function renderGroup(title: string, cards: unknown[]) {
  return html`<section>
    <h3>${title}</h3>
    <div class="cards">${cards}</div>
  </section>`;
}

function renderCard(play: ColorPlay, { id, picture, thumbnail, percent }: Card) {
  const { text } = play;
  const { name, columns, rows } = picture;
  const isCurrent = id === play.session.puzzle.id;
  const open = () => (isCurrent ? play.dialogs.close() : void goTo(play, id));
  return html`<button class="card" aria-current=${isCurrent} @click=${open}>
    ${thumbnail}
    <bdi>${titleOf(id, name, text)}</bdi>
    <bdi class="note">${text('gridSize', { columns, rows })}</bdi>
    ${percent > 0 ? html`<span class="badge">${percent === 100 ? icon(ICON_CHECK) : nothing}${text('percent', { value: percent })}</span>` : nothing}
  </button>`;
}
