// A stored part, with the form that its game makes for it.
import { GameError } from '../../../core/errors.js';
import { isSamePuzzle } from '../../../core/options.js';
import type { GameMeta, PrintRequest } from '../../../games/meta.js';
import { gameById } from '../../../games/registry.js';
import { puzzleTitle } from '../../../games/titles.js';
import { pageLocale } from '../../../i18n/page-text.js';
import { unpackPicture } from '../../../pictures/formats/pack-picture.js';
import { isOwnId } from '../../../pictures/model/own-id.js';
import type { Picture } from '../../../pictures/model/picture.js';
import { hasStake } from '../../../player/in-play.js';
import { portablePart, type PackLayout, type Part } from '../../../player/packs/pack.js';
import { isMysteryVisit, portableOptions } from '../../../player/sending.js';
import { gameName, gameText } from '../../../player/titles.js';
import { freeVisit, type Visit } from '../../../player/visit.js';
import type { PackPart, PrintPart, ScreenPart } from '../../../print/pack-part.js';
import { pickPicture } from '../../dialogs/pictures.js';
import type { AppElement } from '../../shell/app-element.js';
import { explain } from '../../shell/failures.js';
import type { Codes } from './codes.js';
import { t } from './messages.js';

/** What the parts of one pack share. */
export interface PartHost {
  page: AppElement;
  layout: PackLayout;
  codes: Codes;
  /** It had been sent as homework when it was opened, and has had no part added since. */
  isSent: boolean;
}

export interface OpenPart {
  game: GameMeta;
  /** The part as it is stored: the last valid state of its form. */
  kept: Part;
  /** Absent if it could not be opened, as `failure` explains. It stays in the pack all the same. */
  form?: PrintPart | ScreenPart;
  failure?: string;
  isMystery?: boolean;
  /** Names the puzzle as the game opened it. `kept.key` names the puzzle that was first added. */
  key?: string;
}

export const isPrintable = (form: OpenPart['form']): form is PrintPart =>
  form !== undefined && 'pages' in form;

export function pickFor(
  { page, layout }: Pick<PartHost, 'page' | 'layout'>,
  game: GameMeta,
  use: 'coloring' | 'reveal',
  onPick: Parameters<PrintRequest['pickPicture']>[0],
): void {
  const choice = { action: t('addToThisPack'), paper: layout.paper, use };
  pickPicture(page, gameText(game, 'addToPack'), onPick, choice);
}

function visitFor({ game, options, daily }: Part): Visit {
  const visit = freeVisit(gameById(game)!, options);
  return daily ? { ...visit, kind: 'daily', date: daily } : visit;
}

/** A new copy makes another homework, so a sent pack keeps those that it has. */
async function needsCopy({ isSent }: PartHost, part: Part, { name }: Picture): Promise<boolean> {
  const { copy, daily, options } = part;
  if (!isOwnId(options.picture ?? '')) return !isSent && !copy && daily !== undefined;
  return !copy || (!isSent && (await unpackPicture(copy)).name !== name);
}

/** Gives a part a packed copy of its picture, if it needs one. The copy stands in for a deleted picture. */
async function withCopy(host: PartHost, part: Part): Promise<Part> {
  try {
    const { options, picture } = await portableOptions(host.page.stores, visitFor(part));
    const isRenewed = picture && (await needsCopy(host, part, picture));
    return isRenewed ? { ...part, copy: options.picture } : part;
  } catch (failure) {
    const isDeleted = failure instanceof GameError && failure.code === 'missing-picture';
    if (!isDeleted || !part.copy) throw failure;
    return { ...part, options: portablePart(part).options, copy: undefined };
  }
}

/** Rejects if the game cannot be loaded, or refuses the part. */
export async function openPart(host: PartHost, stored: Part): Promise<OpenPart> {
  const { page, layout, codes } = host;
  const { stores } = page;
  const part = await withCopy(host, stored);
  const visit = visitFor(part);
  const { game, options } = visit;
  const request: PrintRequest = {
    options,
    series: part.series,
    printing: part.printing,
    isMystery: await isMysteryVisit(stores, visit),
    isInPlay: await hasStake(stores, game, options),
    layout,
    stores,
    contextFor: (messages) => page.dialogContext(game.id, messages),
    pickPicture: (onPick) => pickFor(host, game, 'reveal', onPick),
    codeOf: (key, fields) => (layout.hasCodes ? codes.get(game.id, key, fields) : undefined),
  };
  const made: PackPart<PrintPart | ScreenPart> = await (game.createPrintPart?.(request) ??
    game.createScreenPart!(request));
  return {
    game,
    kept: { ...part, ...made.part.content },
    form: made.part,
    isMystery: request.isMystery,
    key: made.key,
  };
}

export const unopenedPart = (kept: Part, failure: unknown): OpenPart => ({
  game: gameById(kept.game)!,
  kept,
  failure: explain(failure),
});

/** Takes over the choices in a part's form, and throws a `GameError` if they make no sense. */
export function keepChoices(part: OpenPart): void {
  if (!part.form) return;
  const { options, series, printing } = part.form.content;
  // A link with the same key replaces this part, so a part whose puzzle has been changed loses its
  // key.
  const key = isSamePuzzle(options, part.kept.options) ? part.kept.key : undefined;
  part.kept = { ...part.kept, options, series, printing, key };
}

export function titleOf({ game, kept, form, isMystery }: OpenPart): string {
  if (!form) return gameName(game);
  return isMystery ? form.title : puzzleTitle(game.id, kept.options, pageLocale(), form.title)!;
}
