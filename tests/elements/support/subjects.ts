// What the shared suites need to know of each element.
import type { ColorByNumber, DiskGame, MazeGame, ScoreBoard } from '../../../src/entries/index.js';
import type { Point } from '../../../src/core/geometry.js';
import { mount, settled, type Game, type Playtag, type Tag } from './page.js';
import { resultOf } from './samples.js';

export interface Subject<Element = Playtag> {
  tag: Tag;
  /** Attributes that give the same small puzzle every time. */
  fixed: string;
  /** Good attributes other than the defaults, and whether they have taken effect. */
  options: Record<string, string>;
  hasOptions(element: Element): boolean;
  /** A bad attribute, and a part of the message that says what is allowed. */
  bad: [name: string, value: string, allowed: string][];
  /** Makes one good move, or adds one result. */
  move(element: Element): boolean;
}

export interface GameSubject<Element = Game> extends Subject<Element> {
  tag: Exclude<Tag, 'score-board'>;
  result: { game: string; variant: string; outcome: string };
  /** A key that the game uses and that would scroll the page, and what it changes. */
  key: string;
  keyed(game: Element): unknown;
  /** Where to click for a move, in board units, and whether the click has landed there. */
  target(game: Element): Point;
  isHit(game: Element, target: Point): boolean;
  finish(game: Element): void;
}

const maze: GameSubject<MazeGame> = {
  tag: 'maze-game',
  fixed: 'seed="guest" size="5"',
  options: { shape: 'circle', size: '4', algorithm: 'wilson' },
  hasOptions: ({ state }) => state.maze.rings === 4 && state.maze.algorithm === 'wilson',
  bad: [
    ['size', 'huge', '200'],
    ['algorithm', 'dfs', 'kruskal, prim'],
    ['controls', 'few', 'all, none'],
  ],
  result: { game: 'maze', variant: 'square/5x5', outcome: 'solved' },
  move: (game) => game.moveTo(game.state.hint),
  key: 'ArrowDown',
  keyed: (game) => game.state.player,
  target: ({ state }) => state.maze.center(state.hint),
  isHit: ({ state }, { x, y }) => state.player === 5 * Math.floor(y) + Math.floor(x),
  finish(game) {
    while (maze.move(game));
  },
};

const disk: GameSubject<DiskGame> = {
  tag: 'disk-game',
  fixed: 'seed="guest" time-limit="600"',
  options: { 'time-limit': '8', seed: 'other' },
  hasOptions: ({ state }) => state.timeLeftMs === 8000 && state.seed === 'other',
  bad: [
    ['mode', 'hard', 'classic, zen'],
    ['time-limit', '0', '1 to 3600'],
  ],
  result: { game: 'disks', variant: 'classic/600', outcome: 'out-of-bounds' },
  move: (game) => game.place(50 + 90 * game.state.disks.length, 50),
  key: 'ArrowDown',
  keyed: (game) => game.state.aim.y,
  target: () => ({ x: 310, y: 220 }),
  isHit: ({ state }, { x, y }) =>
    state.disks.some((each) => Math.hypot(each.x - x, each.y - y) < 2),
  finish: (game) => void game.place(0, 0),
};

const color: GameSubject<ColorByNumber> = {
  tag: 'color-by-number',
  fixed: 'picture="tulip"',
  options: { picture: 'frog', mode: 'free', labels: 'letters' },
  hasOptions: ({ state: { picture, options } }) =>
    picture.name === 'Frog' && options.mode === 'free' && picture.palette[0]!.label === 'A',
  bad: [
    ['mode', 'magic', 'guided, auto, free'],
    ['picture', 'nothing', 'rainbow'],
    ['labels', 'runes', 'numbers, letters'],
    ['colors', '1', '2 to 64'],
  ],
  result: { game: 'color', variant: 'tulip', outcome: 'solved' },
  move: (game) => game.fill(nextCell(game)),
  key: 'ArrowDown',
  keyed: (game) => game.state.cursor,
  target: () => ({ x: 7.5, y: 5.5 }),
  isHit: ({ state }, { x, y }) =>
    state.filled[state.picture.columns * Math.floor(y) + Math.floor(x)] !== -1,
  finish(game) {
    while (game.fillArea(nextCell(game)));
  },
};

function nextCell({ state: { picture, filled, selected } }: ColorByNumber): number {
  return Array.from(picture.cells).findIndex(
    (wanted, cell) => wanted === selected && filled[cell] !== wanted,
  );
}

const scoreBoard: Subject<ScoreBoard> = {
  tag: 'score-board',
  fixed: '',
  options: { limit: '1', game: 'maze' },
  hasOptions: (board) => board.shadowRoot!.querySelectorAll('tbody tr').length === 1,
  bad: [['limit', 'many', '1 or more']],
  move: (board) => board.add(resultOf()),
};

export const GAMES = [maze, disk, color] as GameSubject[];
export const ELEMENTS = [...GAMES, scoreBoard] as Subject[];

/** Gives a score board something to show. A game has that from the start. */
export function stocked<Element extends Playtag>(element: Element): Promise<Element> {
  if ('add' in element) {
    for (const game of ['disks', 'maze', 'maze']) element.add(resultOf({ game }));
  }
  return settled(element);
}

export async function mountSubject<Name extends Tag>(
  { tag, fixed }: { tag: Name; fixed: string },
  attributes = '',
) {
  return stocked(await mount(tag, `${attributes} ${fixed}`));
}

export function clientPoint(game: Game, { x, y }: Point): Point {
  return game.boardToClient(x, y);
}
