// What the player can ask for. Keys, gestures, buttons and methods all come through here.
import { isWhole } from '../../../core/checks.js';
import type { Point } from '../../../core/geometry.js';
import type { Aim } from './aim.js';
import type { DiskContext } from '../context.js';
import { bestSpot } from '../rules/pop.js';
import { firstFreeSpot, nearestFreeSpot } from '../rules/room.js';
import { isOnLatest, type DiskMove } from '../rules/rules.js';

type DiskHandle = DiskContext['game'];

/** Returns whether a disk was placed. */
export function place(game: DiskHandle, aim: Aim, { x, y }: Point = aim.disk): boolean {
  if (!game.takesMoves || !Number.isFinite(x + y)) return false;
  const { session } = game;
  const { score, state } = session;
  const disk = { ...aim.disk, x: Math.round(x), y: Math.round(y) };
  const action: DiskMove =
    state.puzzle.mode === 'pop' ? [disk.x, disk.y, aim.selected] : [disk.x, disk.y];
  if (!game.dispatch({ type: 'act', action })) {
    aim.refused = disk;
    const reason = firstFreeSpot(state.disks, disk.radius) ? 'refused' : 'fitsNowhere';
    game.dispatch({ type: 'refuse', reason });
  }
  return session.score > score;
}

/** For a press that does not aim. A second one would end Classic on the disk that the first placed. */
export function placeAtAim(game: DiskHandle, aim: Aim): void {
  const { state } = game.session;
  if (state.puzzle.mode === 'classic' && isOnLatest(state, aim.disk))
    game.dispatch({ type: 'refuse', reason: 'aimFirst' });
  else place(game, aim);
}

/** Chooses a disk of Pop's tray, and returns whether there is one. */
export function select(game: DiskHandle, selected: number, offers: { fits: boolean }[]): boolean {
  if (!isWhole(selected, 0, game.session.state.tray.length - 1)) return false;
  game.dispatch({ type: 'set-view', changes: { selected } });
  if (!offers[selected]!.fits) game.dispatch({ type: 'refuse', reason: 'fitsNowhere' });
  return true;
}

/** Returns whether the time has run out. The rules refuse a timeout while there is some left. */
export function checkTimeout(game: DiskHandle): boolean {
  return game.dispatch({ type: 'act', action: 'timeout' });
}

export function findSpot(game: DiskHandle, aim: Aim): Point | undefined {
  // Asking for help must not undo a timeout that no frame has noticed yet.
  if (!game.takesMoves || checkTimeout(game)) return undefined;
  const { disks, puzzle } = game.session.state;
  const found = (puzzle.mode === 'pop' ? bestSpot : nearestFreeSpot)(disks, aim.disk);
  if (!found) return void game.dispatch({ type: 'refuse', reason: 'fitsNowhere' });
  const spot = { x: found.x, y: found.y };
  game.dispatch({ type: 'act', action: 'assist' });
  aim.moveTo(spot, true);
  aim.settle();
  return spot;
}
