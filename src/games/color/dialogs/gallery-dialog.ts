import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { checkName, checkNewName } from '../../../pictures/model/check-picture.js';
import { isOwnId } from '../../../pictures/model/own-id.js';
import type { PictureLibrary } from '../../../pictures/picture-store.js';
import { FILE_KINDS } from '../../../pictures/model/picture.js';
import { button, icon } from '../../../ui/controls.js';
import { fieldStyles } from '../../../ui/field-styles.js';
import { formFooter, inputField, problemOf } from '../../../ui/fields.js';
import { pickFile } from '../../../ui/files.js';
import { ICON_ADD, ICON_CHECK, ICON_PENCIL, ICON_TRASH } from '../../../ui/icons.js';
import type { ColorContext } from '../context.js';
import { importFile } from '../import-file.js';
import { goToPicture } from '../intents.js';
import { DEFAULT_PICTURE } from '../rules/choices.js';
import { CardPainter } from './card-painter.js';
import { groupCards, type Card, type CardGroup } from './gallery-cards.js';
import { galleryStyles } from './gallery-styles.js';

const CARDS_A_PAGE = 24;

export async function openGalleryDialog(
  context: ColorContext,
  pictures: PictureLibrary,
): Promise<void> {
  const { dialogs, text } = context;
  const games = await dialogs.waitFor(pictures.listGames());
  if (!games) return;
  const groups = groupCards(games, text);
  const painter = new CardPainter(dialogs.refresh);
  const shownCounts = new Map<CardGroup, number>();

  const add = () => pickFile(FILE_KINDS, (file) => importFile(context, pictures, file));
  const renderOwn = (card: Card) =>
    html`<div class="own">
      ${renderCard(context, card, painter)}
      ${button({
        label: text('renamePicture', { name: card.title }),
        icon: ICON_PENCIL,
        look: 'bare',
        onClick: () => askForName(context, pictures, card),
      })}
      ${button({
        label: text('deletePicture', { name: card.title }),
        icon: ICON_TRASH,
        look: 'bare',
        onClick: () => void askToDelete(context, pictures, card),
      })}
    </div>`;
  const renderGroup = (group: CardGroup) => {
    const { title, cards } = group;
    const shown = cards.slice(0, shownCounts.get(group) ?? CARDS_A_PAGE);
    const count = Math.min(CARDS_A_PAGE, cards.length - shown.length);
    const showMore = () => {
      shownCounts.set(group, shown.length + count);
      dialogs.refresh();
    };
    return html`<section>
      <h3>${title}</h3>
      <div class="cards">
        ${shown.map((card) => (isOwnId(card.id) ? renderOwn(card) : renderCard(context, card, painter)))}
        ${count > 0 ? button({ label: text('morePictures', { count }), look: 'plain', onClick: showMore }) : nothing}
      </div>
    </section>`;
  };
  const body = () =>
    html`<div class="roomy add">
        ${button({ label: text('addPicture'), icon: ICON_ADD, look: 'primary', onClick: add })}
        <p class="note">${text('addHint')}</p>
      </div>
      ${groups.map(renderGroup)}`;

  dialogs.addStyles(fieldStyles, galleryStyles);
  dialogs.open(text('pictures'), body, () => painter.stop());
}

function askForName(context: ColorContext, pictures: PictureLibrary, { id, title }: Card): void {
  const { dialogs, errors, text } = context;
  let name = title;
  const onType = (typed: string) => {
    name = typed;
    dialogs.refresh();
  };
  const rename = async () => {
    await pictures.rename(id, checkName(name));
    await openGalleryDialog(context, pictures);
  };
  dialogs.open(text('renamePicture', { name: title }), () => {
    const problem = problemOf(errors, () => checkNewName(name));
    const onKeyDown = ({ key }: KeyboardEvent) => void (key === 'Enter' && !problem && rename());
    return html`<div class="form" @keydown=${onKeyDown}>
      ${inputField(text('pictureTitle'), name, onType)}
      ${formFooter(problem, { label: text('rename'), onClick: () => void rename() })}
    </div>`;
  });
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

function renderCard(context: ColorContext, card: Card, painter: CardPainter) {
  const { id, title, percent, drawn } = card;
  const { game, text } = context;
  const isCurrent = id === game.session.puzzle.id;
  const mode = percent > 0 ? card.game?.mode : undefined;
  const open = () => goToPicture(context, id, mode);
  const badge = html`<span class="badge"
    >${percent === 100 ? icon(ICON_CHECK) : nothing}${text('percent', { value: percent })}</span
  >`;
  return html`<button
    class="card"
    aria-current=${isCurrent}
    @click=${open}
    ${ref((element) => painter.add(card, element))}
  >
    <span class="thumbnail">${drawn?.thumbnail}</span>
    <bdi>${title}</bdi>
    <bdi class="note"
      >${drawn && text('gridSize', { columns: drawn.columns, rows: drawn.rows })}</bdi
    >
    ${percent > 0 ? badge : nothing}
  </button>`;
}
