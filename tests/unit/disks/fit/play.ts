// Ways to play Fit through its rules.
import { FULL_TURN } from '../../../../src/core/geometry.js';
import { Session } from '../../../../src/core/session.js';
import * as code from '../../../../src/games/disks/rules/fit/rules.js';
import { search } from '../../../../src/games/disks/rules/fit/search.js';
import { nooks } from '../../../../src/games/disks/rules/fit/nooks.js';
import { moveFor, settle } from '../../../../src/games/disks/rules/fit/settle.js';
import type { FitTable } from '../../../../src/games/disks/rules/fit/table.js';
import { fitCode } from '../../../../src/games/disks/rules/load-fit.js';
import { puzzleFrom } from '../../../../src/games/disks/rules/options.js';
import { rules } from '../../../../src/games/disks/rules/rules.js';

fitCode.value = code;

export function startFit(options, now = () => 0) {
  const session = new Session(rules, puzzleFrom({ mode: 'fit', ...options }), 'test-game', now);
  return session as typeof session & { state: FitTable };
}

export function placeRight(session, slot: number): boolean {
  const { x, y } = session.state.solution[slot];
  return session.act({ place: [[slot, x, y]] });
}

export function winFit(options, now?) {
  const session = startFit(options, now);
  for (const { slot } of session.state.tray) placeRight(session, slot);
  return session;
}

export function drop(session, slot: number, aim): boolean {
  const landing = settle(session.state, slot, aim);
  return landing !== undefined && session.act(moveFor(landing));
}

/** Drops each disk once, in a random order, `miss` units from its place among `spots`. */
export function winsByFinger(session, miss: number, random, spots = session.state.solution) {
  while (!session.outcome) {
    const { tray } = session.state;
    const { slot } = tray[random(tray.length)];
    const angle = (FULL_TURN * random(360)) / 360;
    const { x, y } = spots[slot];
    if (!drop(session, slot, { x: x + miss * Math.cos(angle), y: y + miss * Math.sin(angle) }))
      return false;
  }
  return true;
}

/** The way that the generator's search finds, which may be another packing than the solution. */
export const wayOf = ({ stones, solution }) =>
  search(
    stones,
    solution.map(({ radius }) => radius),
    100,
  );

/** Follows that way, as far as each of its steps is among the nooks on offer. */
export function winsByNooks(session): boolean {
  const { state } = session;
  for (const { x, y, radius } of wayOf(state)?.disks ?? []) {
    const { slot } = state.tray.find((piece) => piece.radius === radius);
    const nook = nooks(state, slot).find(({ disk }) => disk.x === x && disk.y === y);
    if (!nook || !session.act(moveFor(nook))) return false;
  }
  return session.outcome === 'fitted';
}
