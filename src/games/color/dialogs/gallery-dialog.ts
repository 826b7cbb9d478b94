import { html, nothing } from 'lit';
import { nextTask } from '../../../core/run-in-slices.js';
import { DEFAULT_PICTURE } from '../../../pictures/gallery/ids.js';
import type { PictureLibrary } from '../../../pictures/picture-store.js';
import { button, icon } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { pickFile } from '../../../ui/files.js';
import { ICON_CHECK, ICON_TRASH } from '../../../ui/icons.js';
import type { ColorContext } from '../context.js';
import { importFile } from '../import-file.js';
import { goToPicture } from '../intents.js';
import { drawCard, groupCards, type Card, type CardGroup } from './gallery-cards.js';
import { galleryStyles } from './gallery-styles.js';

const ICON_ADD = 'M12 5v14M5 12h14';
const FILE_KINDS = 'image/*,.json,.txt';

export async function openGalleryDialog(
  context: ColorContext,
  pictures: PictureLibrary,
): Promise<void> {
  const { game, dialogs, text } = context;
  const games = await dialogs.waitFor(pictures.listGames());
  if (!games) return;
  const groups = groupCards(games, game.session.puzzle.mode, text);
  const closing = new AbortController();

  const add = () => pickFile(FILE_KINDS, (file) => importFile(context, pictures, file));
  const renderOwn = (card: Card) =>
    html`<div class="own">
      ${renderCard(context, card)}
      ${button({
        label: text('deletePicture', { name: card.title }),
        icon: ICON_TRASH,
        look: 'bare',
        onClick: () => void askToDelete(context, pictures, card),
      })}
    </div>`;
  const renderGroup = ({ title, isOwn, cards }: CardGroup) =>
    html`<section>
      <h3>${title}</h3>
      <div class="cards">
        ${cards.map((card) => (isOwn ? renderOwn(card) : renderCard(context, card)))}
      </div>
    </section>`;
  const body = () =>
    html`<div class="roomy add">
        ${button({ label: text('addPicture'), icon: ICON_ADD, look: 'primary', onClick: add })}
        <p class="note">${text('addHint')}</p>
      </div>
      ${groups.map(renderGroup)}`;

  dialogs.addStyles(fieldStyles, galleryStyles);
  dialogs.open(text('pictures'), body, () => closing.abort());
  // One card a task, for unpacking and drawing them all at once would freeze a phone.
  for (const card of groups.flatMap(({ cards }) => cards)) {
    await nextTask();
    if (closing.signal.aborted) return;
    await drawCard(card);
    dialogs.refresh();
  }
}

async function askToDelete(
  context: ColorContext,
  pictures: PictureLibrary,
  { id, title }: Card,
): Promise<void> {
  const { game, dialogs, text } = context;
  const question = {
    title: text('deleteTitle'),
    text: text('deleteText', { name: title }),
    action: text('delete'),
  };
  if (await dialogs.confirm(question)) {
    if (id === game.session.puzzle.id) goToPicture(context, DEFAULT_PICTURE);
    await pictures.remove(id);
  }
  await openGalleryDialog(context, pictures);
}

function renderCard(context: ColorContext, { id, title, percent, drawn }: Card) {
  const { game, dialogs, text } = context;
  const isCurrent = id === game.session.puzzle.id;
  const open = () => (isCurrent ? dialogs.close() : goToPicture(context, id));
  const badge = html`<span class="badge"
    >${percent === 100 ? icon(ICON_CHECK) : nothing}${text('percent', { value: percent })}</span
  >`;
  return html`<button class="card" aria-current=${isCurrent} @click=${open}>
    <span class="thumbnail">${drawn?.thumbnail}</span>
    <bdi>${title}</bdi>
    <bdi class="note"
      >${drawn && text('gridSize', { columns: drawn.columns, rows: drawn.rows })}</bdi
    >
    ${percent > 0 ? badge : nothing}
  </button>`;
}
