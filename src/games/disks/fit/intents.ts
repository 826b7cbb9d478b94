// What the player can ask for in Fit. Keys, gestures, buttons and methods all come through here.
import { distance, type Point } from '../../../core/geometry.js';
import type { DiskContext } from '../context.js';
import { hint } from '../rules/fit/hint.js';
import { moveFor, settle, type Landing } from '../rules/fit/settle.js';
import type { FitDisk, Piece } from '../rules/fit/table.js';
import type { Hand } from './hand.js';

type Game = DiskContext['game'];

/** Why a disk cannot go where it is held. */
function obstacleTo(disk: FitDisk, hand: Hand) {
  const { table } = hand;
  if (!settle({ ...table, disks: [] }, disk.slot, disk)) return 'stonesInTheWay';
  return hand.nooksFor(disk).length > 0 ? 'disksInTheWay' : 'noNook';
}

/** The hand is not saved. This changes the view only so that the hand's position is spoken. */
const announce = (game: Game) => game.dispatch({ type: 'set-view', changes: {} });

export function choose(game: Game, hand: Hand, piece: Piece): void {
  hand.slot = piece.slot;
  hand.letGo();
  announce(game);
}

/** Puts the held disk down, or says why not. */
export function putDown(game: Game, hand: Hand): void {
  const { held } = hand;
  if (!held) game.dispatch({ type: 'refuse', reason: 'aimFirst' });
  else if (held.landing) game.dispatch({ type: 'act', action: moveFor(held.landing) });
  else game.dispatch({ type: 'refuse', reason: obstacleTo(held.disk, hand) });
  hand.letGo();
}

/** Puts the chosen disk at this very point, and returns whether it stands. */
export function placeExactly(game: Game, hand: Hand, { x, y }: Point): boolean {
  const { chosen } = hand;
  if (!chosen || !Number.isFinite(x + y)) return false;
  const action = moveFor({ disk: { ...chosen, x: Math.round(x), y: Math.round(y) }, nudged: [] });
  return (
    game.dispatch({ type: 'act', action }) || game.dispatch({ type: 'refuse', reason: 'refused' })
  );
}

export function takeBack(game: Game, { slot }: FitDisk): boolean {
  return game.dispatch({ type: 'act', action: { lift: [slot] } });
}

export function clearBoard(game: Game, { table }: Hand): void {
  game.dispatch({ type: 'act', action: { lift: table.disks.map(({ slot }) => slot) } });
}

/** For Enter and the like, which do not aim. */
export function actAtHand(game: Game, hand: Hand): void {
  if (hand.pointedAt) takeBack(game, hand.pointedAt);
  else putDown(game, hand);
}

export function giveHint(game: Game, { table }: Hand): void {
  if (!game.takesMoves) return;
  game.dispatch({ type: 'act', action: 'assist' });
  game.dispatch({ type: 'act', action: hint(table) });
}

/** Moves the hand to a nook or to a disk on the board, and has that spoken. */
export function goTo(game: Game, hand: Hand, stop: Landing | FitDisk): void {
  if (!game.takesMoves) return;
  if ('nudged' in stop) hand.holdOver(stop);
  else hand.pointAt(stop);
  announce(game);
}

/** The item that is `step` places from the `present` one, round and round. */
function following<Item>(items: Item[], present: Item | undefined, step: number) {
  const index = present ? items.indexOf(present) : -1;
  return items.at(index < 0 ? Math.min(step, 0) : (index + step) % items.length);
}

export function stepThroughNooks(game: Game, hand: Hand, step: number): Landing | undefined {
  if (!game.takesMoves) return undefined;
  const nook = following(hand.nooksFor(hand.chosen), hand.held?.landing, step);
  if (nook) goTo(game, hand, nook);
  else game.dispatch({ type: 'refuse', reason: 'noNook' });
  return nook;
}

export function stepThroughDisks(game: Game, hand: Hand, step: number): void {
  const disk = following(hand.table.disks, hand.pointedAt, step);
  if (disk) goTo(game, hand, disk);
  else game.dispatch({ type: 'refuse', reason: 'nothingPlaced' });
}

/** Goes to the nearest nook or disk that lies in a direction, given as a step on the board. */
export function stepToward(game: Game, hand: Hand, [across, down]: [number, number]): void {
  const from = hand.point;
  const isAimed = Boolean(hand.held ?? hand.pointedAt);
  const costOf = (stop: Landing | FitDisk) => {
    const to = 'nudged' in stop ? stop.disk : stop;
    if (!isAimed) return distance(from, to);
    const [x, y] = [to.x - from.x, to.y - from.y];
    const ahead = x * across + y * down;
    return ahead > 0 ? ahead + 2 * Math.abs(x * down - y * across) : Infinity;
  };
  const stops = [...hand.nooksFor(hand.chosen), ...hand.table.disks];
  const [nearest] = stops
    .filter((stop) => costOf(stop) < Infinity)
    .sort((a, b) => costOf(a) - costOf(b));
  if (nearest) goTo(game, hand, nearest);
}
