// What the app's buttons in a game's tag do.
import type { GameTag } from '../../../element/game-tag.js';
import type { Picture } from '../../../pictures/model/picture.js';
import { linkTo } from '../../../player/links.js';
import { keepBestRun, packOwnRun, raceAgainst } from '../../../player/races.js';
import { fieldsOf, type Visit } from '../../../player/visit.js';
import { pickPicture } from '../../dialogs/pictures.js';
import { openChallengeSheet } from '../../dialogs/share/challenge-sheet.js';
import { shareVisit } from '../../dialogs/share/share-visit.js';
import type { AppElement } from '../../shell/app-element.js';
import { t } from './messages.js';

interface Host extends AppElement {
  readonly tag: GameTag;
  play(visit: Visit): Promise<void>;
}

export const share = shareVisit;

export function print(_: Host, visit: Visit): void {
  location.hash = linkTo(`print/${visit.game.id}`, fieldsOf(visit));
}

export function chooseOutline(host: Host, { game, options }: Visit): void {
  const open = async (picture: Picture) => host.tag.open(await game.withOutline!(options, picture));
  pickPicture(
    host,
    t('outlineFromPicture'),
    ({ picture }) => void host.attempt(() => open(picture)),
    { action: t('makeMaze'), use: 'outline' },
  );
}

export async function challenge(host: Host, visit: Visit): Promise<void> {
  const { score, elapsedMs, assisted } = host.tag.state;
  const packed = await packOwnRun(visit.game, host.tag.save());
  await openChallengeSheet(host, { visit, packed, score, elapsedMs, assisted });
}

export function playAgain({ tag }: Host): void {
  tag.restart();
  tag.focus();
}

export async function raceBest(host: Host, visit: Visit): Promise<void> {
  const best = await keepBestRun(host.stores, visit.game, host.tag.save());
  await host.play({ ...visit, race: await raceAgainst(visit.game, best) });
}
