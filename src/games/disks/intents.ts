// What the player can ask for. Keys, gestures, buttons and methods all come through here.
import type { Point } from '../../core/geometry.js';
import type { Aim } from './aim.js';
import type { DiskContext } from './context.js';
import { nearestFreeSpot } from './rules/room.js';

type DiskHandle = DiskContext['game'];

/** Returns whether a disk was placed. */
export function place(game: DiskHandle, aim: Aim, { x, y }: Point = aim.disk): boolean {
  if (!game.takesMoves || !Number.isFinite(x + y)) return false;
  const { disks } = game.session.state;
  const countBefore = disks.length;
  const disk = { ...aim.disk, x: Math.round(x), y: Math.round(y) };
  if (!game.dispatch({ type: 'act', action: [disk.x, disk.y] })) {
    aim.refused = disk;
    game.dispatch({ type: 'refuse', reason: 'refused' });
  }
  return disks.length > countBefore;
}

/** Returns whether the time has run out. The rules refuse a timeout while there is some left. */
export function checkTimeout(game: DiskHandle): boolean {
  return game.dispatch({ type: 'act', action: 'timeout' });
}

export function findSpot(game: DiskHandle, aim: Aim): Point | undefined {
  // Asking for help must not undo a timeout that no frame has noticed yet.
  if (!game.takesMoves || checkTimeout(game)) return undefined;
  const spot = nearestFreeSpot(game.session.state.disks, aim.disk)!;
  game.dispatch({ type: 'act', action: 'assist' });
  aim.moveTo(spot);
  aim.settle();
  return spot;
}
