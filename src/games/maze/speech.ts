import type { Translate } from '../../i18n/messages.js';
import { TOGGLES, type Show } from './definition.js';
import type { MazeMessages } from './messages.js';
import { HEADINGS } from './rules/grids/grid.js';
import type { Walk } from './rules/rules.js';

/** All that a sighted player would see from the marker's cell. */
export function describePosition(walk: Walk, show: Show, text: Translate<MazeMessages>): string {
  const { layout, maze, player, ways } = walk;
  const { grid } = layout;
  const place = (cell: number) => {
    const [major, minor] = grid.address(cell);
    return text(maze.rings ? 'ringPlace' : 'gridPlace', { major, minor });
  };
  const nameOf = (side: number) => {
    const way = text(HEADINGS[grid.heading(player, side)]!);
    return layout.beyond(player, side) === grid.neighbor(player, side)
      ? way
      : text('underBridge', { way });
  };
  const waysTo = (isMeant: (cell: number) => boolean) =>
    layout
      .openSides(player)
      .filter((side) => isMeant(layout.beyond(player, side)))
      .map(nameOf);
  const visited = waysTo((cell) => show.breadcrumbs && walk.trail.has(cell));
  const hint = waysTo((cell) => (show.hint || show.path) && cell === ways[player]);
  return [
    place(player),
    layout.isBridge(player) && text('onBridge'),
    text('openWays', { ways: waysTo(() => true) }),
    visited.length > 0 && text('visitedWays', { ways: visited }),
    hint.length > 0 && text('hintWay', { way: hint }),
    walk.steps === 0 && text('finishPlace', { place: place(maze.finish) }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeToggles(changes: Partial<Show>, text: Translate<MazeMessages>): string {
  return TOGGLES.filter((name) => name in changes)
    .map((name) => text(changes[name] ? 'shown' : 'hidden', { name: text(name) }))
    .join(' ');
}
