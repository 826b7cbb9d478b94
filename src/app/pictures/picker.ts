import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { CardPainter } from '../../games/color/dialogs/card-painter.js';
import { groupCards, type Card } from '../../games/color/dialogs/gallery-cards.js';
import { galleryStyles } from '../../games/color/dialogs/gallery-styles.js';
import { colorMessages } from '../../games/color/messages.js';
import { checkPicture } from '../../pictures/model/check-picture.js';
import { loadGalleryPicture } from '../../pictures/gallery/load.js';
import { isOwnId } from '../../pictures/model/own-id.js';
import type { PictureGame } from '../../pictures/picture-store.js';
import { FILE_KINDS, type Picture } from '../../pictures/model/picture.js';
import type { GameSummary } from '../../storage/summary.js';
import { button } from '../../ui/controls.js';
import { fieldStyles } from '../../ui/field-styles.js';
import { pickFile } from '../../ui/files.js';
import { ICON_ADD } from '../../ui/icons.js';
import { dialogContext } from '../dialog-context.js';
import type { Shell } from '../shell.js';
import { gameList } from '../stored-games.js';
import { importPicture } from './incoming.js';

/** The own pictures, as games that show them finished. A mystery stays out until it is solved. */
async function ownPictures(): Promise<PictureGame[]> {
  const summaries = await gameList.list('color');
  const isShown = ({ options, view, progress }: GameSummary) =>
    isOwnId(options.picture ?? '') && (view?.isMystery !== true || progress === 100);
  return summaries.filter(isShown).map(({ id, options, label }) => ({
    pictureId: options.picture!,
    name: label,
    mode: '',
    percent: 0,
    isMystery: false,
    async read() {
      const { puzzle } = (await gameList.readSave('color', id)) as { puzzle: { picture: unknown } };
      return { picture: checkPicture(puzzle.picture), filled: [], percent: 0 };
    },
  }));
}

/** Offers an import, the own pictures and the gallery. `before` is for other ways to begin. */
export async function openPicker(
  shell: Pick<Shell, 'dialogs' | 'toasts'>,
  title: string,
  onPicture: (picture: Picture) => void,
  before?: () => unknown,
): Promise<void> {
  const { dialogs, text, errors } = dialogContext(shell, 'color', colorMessages);
  const games = await dialogs.waitFor(ownPictures());
  if (!games) return;
  const groups = groupCards(games, text);
  const painter = new CardPainter(dialogs.refresh);
  const choose = async ({ id, game }: Card) => {
    const picture = (await game?.read())?.picture ?? (await loadGalleryPicture(id));
    dialogs.close();
    onPicture(picture!);
  };
  const renderCard = (card: Card) =>
    html`<button
      class="card"
      @click=${() => choose(card).catch((failure) => errors.report(failure))}
      ${ref((element) => painter.add(card, element))}
    >
      <span class="thumbnail">${card.drawn?.thumbnail}</span><bdi>${card.title}</bdi>
    </button>`;
  const add = () => pickFile(FILE_KINDS, (file) => void importPicture(shell, file, onPicture));
  dialogs.addStyles(fieldStyles, galleryStyles);
  dialogs.open(
    title,
    () =>
      html`${before?.()}
        <div class="roomy add">
          ${button({ label: text('addPicture'), icon: ICON_ADD, look: 'primary', onClick: add })}
        </div>
        ${groups.map(
          ({ title, cards }) =>
            html`<section>
              <h3>${title}</h3>
              <div class="cards">${cards.map(renderCard)}</div>
            </section>`,
        )}`,
    () => painter.stop(),
  );
}
