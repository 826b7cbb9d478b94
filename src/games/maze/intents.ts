// What the player can ask for. Keys, gestures, buttons and methods all come through here.
import type { MazeContext } from './context.js';
import { isHelp, showOf, type Show } from './definition.js';
import { routeInSight, runFrom, sidesToward } from './rules/routes.js';

type MazeHandle = MazeContext['game'];

/** Walks cell by cell, and returns whether the player moved. */
export function walk(game: MazeHandle, route: number[]): boolean {
  const { session } = game;
  const stepsBefore = session.state.steps;
  // A listener may start another game in the middle of a walk.
  route.every((cell) => game.session === session && game.dispatch({ type: 'act', action: cell }));
  return session.state.steps > stepsBefore;
}

/** Walks to a cell in sight, and returns whether the player moved. */
export function walkTo(game: MazeHandle, cell: number): boolean {
  const { layout, player } = game.session.state;
  return walk(game, routeInSight(layout, player, cell));
}

/** Steps through an open side, or `runs` on to the next junction. With no side, it meets a wall. */
export function goThrough(game: MazeHandle, side: number | undefined, runs: boolean): void {
  if (side === undefined)
    return void game.dispatch({ type: 'refuse', reason: 'blocked', isDrawn: true });
  const { layout, player, maze } = game.session.state;
  const first = layout.beyond(player, side);
  walk(game, runs ? runFrom(layout, player, first, maze.finish) : [first]);
}

/** The same by a heading. Returns false if that could mean two ways, and so was not taken. */
export function go(game: MazeHandle, heading: number, runs: boolean): boolean {
  const { layout, player } = game.session.state;
  const [side, ...others] = sidesToward(layout, player, heading);
  if (others.length > 0) game.dispatch({ type: 'refuse', reason: 'twoWays' });
  else goThrough(game, side, runs);
  return others.length === 0;
}

/** Help marks the run, so it is turned on only while the maze is there to show it. */
export function canToggle(game: MazeHandle, name: keyof Show): boolean {
  if (!isHelp(name)) return true;
  return game.status !== 'loading' && (!game.isCovered || showOf(game.session)[name]);
}

export function toggle(
  game: MazeHandle,
  name: keyof Show,
  isOn = !showOf(game.session)[name],
): void {
  if (canToggle(game, name)) game.dispatch({ type: 'set-view', changes: { [name]: isOn } });
}
