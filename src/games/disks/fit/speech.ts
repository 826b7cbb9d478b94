import type { Point } from '../../../core/geometry.js';
import type { ScreenContext } from '../context.js';
import { contactsOf } from '../rules/fit/nooks.js';
import type { Landing } from '../rules/fit/settle.js';
import type { FitMove, Piece } from '../rules/fit/table.js';
import type { Hand } from './hand.js';

const REGIONS = [
  ['topLeft', 'top', 'topRight'],
  ['left', 'middle', 'right'],
  ['bottomLeft', 'bottom', 'bottomRight'],
] as const;
/** A disk that touches so many things fills its nook. */
const SNUG_CONTACTS = 3;

/** The number of dots on the disk. */
const sizeOf = ({ color }: Piece) => color + 1;

export const nameOf = (piece: Piece, text: ScreenContext['text']): string =>
  text('sizedDisk', { size: sizeOf(piece) });

/** As it is on the screen, which may show the board turned. */
function describePlace({ camera, text }: ScreenContext, point: Point): string {
  const { x, y } = camera.toUpright(point);
  const { width, height } = camera.uprightSize;
  const region = REGIONS[Math.floor((3 * y) / height)]![Math.floor((3 * x) / width)]!;
  return text('region', { region: text(region), x, y });
}

function describeNook(context: ScreenContext, hand: Hand, landing: Landing): string {
  const { text } = context;
  const nooks = hand.nooksFor(landing.disk);
  const contacts = contactsOf(hand.table, landing);
  const isSnug = contacts.stones + contacts.disks + contacts.walls >= SNUG_CONTACTS;
  const nook = text(isSnug ? 'snugNook' : 'roomyNook', {
    number: nooks.indexOf(landing) + 1,
    total: nooks.length,
    place: describePlace(context, landing.disk),
  });
  return `${nook} ${text('contacts', contacts)}`;
}

function describeTray({ text }: ScreenContext, hand: Hand): string {
  const { chosen, table } = hand;
  if (!chosen) return '';
  const sizesOf = (pieces: Piece[]) => pieces.map((piece) => String(sizeOf(piece)));
  const unfit = table.tray.filter((piece) => hand.nooksFor(piece).length === 0);
  return [
    text('chosen', { size: sizeOf(chosen), count: hand.nooksFor(chosen).length }),
    text('sizesLeft', { sizes: sizesOf(table.tray) }),
    ...(unfit.length > 0 ? [text('sizesUnfit', { sizes: [...new Set(sizesOf(unfit))] })] : []),
  ].join(' ');
}

export function describeHand(context: ScreenContext, hand: Hand): string {
  const { held, pointedAt } = hand;
  if (pointedAt)
    return context.text('lying', {
      size: sizeOf(pointedAt),
      place: describePlace(context, pointedAt),
    });
  const isAtNook = held?.landing && hand.nooksFor(hand.chosen).includes(held.landing);
  return isAtNook ? describeNook(context, hand, held.landing!) : describeTray(context, hand);
}

export function describeMove(context: ScreenContext, hand: Hand, move: FitMove): string {
  const { text } = context;
  const [slot] = move.place?.[0] ?? [];
  const disk = hand.table.disks.find((each) => each.slot === slot);
  return [
    ...(move.lift?.length ? [text('takenBack', { count: move.lift.length })] : []),
    ...(disk ? [text('lying', { size: sizeOf(disk), place: describePlace(context, disk) })] : []),
    describeTray(context, hand),
  ].join(' ');
}
