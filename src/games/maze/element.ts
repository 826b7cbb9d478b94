import type { PropertyDeclarations } from 'lit';
import { isWhole } from '../../core/checks.js';
import { readChoice, type Options } from '../../core/options.js';
import type { SavedGame } from '../../core/saved-game.js';
import { SWITCH } from '../../element/controllers/attributes.js';
import { define } from '../../element/define.js';
import { GameElement, type GameState } from '../../element/game-element.js';
import { fetchingScreen } from '../../element/lazy-screen.js';
import type { Picture } from '../../pictures/model/picture.js';
import type { MazeContext } from './context.js';
import { createDefinition, showOf, TOGGLES, type Show } from './definition.js';
import { toggle, walkTo } from './intents.js';
import { mazeMessages, type MazeMessages } from './messages.js';
import { painting } from './painting-loading.js';
import type { Maze } from './rules/maze.js';
import { optionsOf, type MazePuzzle } from './rules/options.js';
import type { Walk } from './rules/rules.js';
import { mazeStyles } from './styles.js';
import { naming } from './title.js';
import { MazeView } from './view.js';

export interface MazeGameState extends GameState {
  seed: string;
  maze: Maze;
  /** The marker's cell. */
  player: number;
  /** The next best cell, or -1 at the finish. */
  hint: number;
  show: Readonly<Show>;
  steps: number;
}

/**
 * A maze to walk through, of squares, hexagons, triangles or rings.
 *
 * @tagname maze-game
 * @slot print - The end of the form in Print worksheets.
 * @slot outline - Below the outlines in New game. A click on anything in it closes that dialog.
 */
export class MazeGame extends GameElement<MazePuzzle, Walk, number, MazeMessages, MazeView> {
  static override styles = mazeStyles;
  static override properties: PropertyDeclarations = {
    size: {},
    shape: {},
    algorithm: {},
    seed: {},
    difficulty: {},
    loops: {},
    bridges: SWITCH,
    outline: {},
    reveal: {},
    fog: SWITCH,
    rival: { attribute: false },
  };
  /** Every text that `messages` can replace, in English. */
  static readonly defaultMessages: Readonly<MazeMessages> = mazeMessages;

  /** `10` (the default) or `30x20` for columns by rows, 2 to 200. For a circle, 2 to 100 rings. */
  declare size?: string | number;
  /** `square` (the default), `hex`, `triangle` or `circle`. */
  declare shape?: string;
  /** `kruskal` (the default), `prim`, `wilson` or, for squares, `division`. */
  declare algorithm?: string;
  /** Any text. The same seed gives the same maze. */
  declare seed?: string | number;
  /** `easy`, `medium`, `hard`, or `expert`, which is hard from either end. Without it the maze is as its generator made it. */
  declare difficulty?: string;
  /** The percentage of dead ends to open, from 0 (the default) to 100. */
  declare loops?: string | number;
  /** `on` or `off`: passages cross over and under. For squares only. */
  declare bridges?: string | boolean;
  /** `heart`, `star`, `pumpkin`, `tree` or `fish`, or as a property, a `Picture` too. */
  declare outline?: string | Picture;
  /** The solution paints this picture: a gallery id, a packed picture, `surprise`, a word as in `word:Anna`, or as a property, a `Picture` too. For squares only. Without a `size`, one that suits it is chosen. */
  declare reveal?: string | Picture;
  /** `on` or `off`: only what the player has seen is shown. */
  declare fog?: string | boolean;
  /** A saved game of the same maze, which plays beside the player as a ghost. */
  declare rival?: SavedGame;

  constructor() {
    const pictures: MazeContext['pictures'] = {
      stores: () => this.controller.loader.stores,
      translator: (english) => this.language.translator(english, 'color'),
    };
    super({
      definition: fetchingScreen(createDefinition(), painting, ({ reveal }) => Boolean(reveal)),
      messages: mazeMessages,
      label: (puzzle, text) => naming.title(optionsOf(puzzle), text),
      createView: (context) => new MazeView({ ...context, pictures }),
    });
  }

  /** A snapshot of the game. */
  override get state(): MazeGameState {
    const { session } = this.controller;
    const { maze, player, ways, steps } = session.state;
    const show = showOf(session);
    return { ...super.state, seed: maze.seed, maze, player, hint: ways[player]!, show, steps };
  }

  /** Walks to a linked cell, or any cell in sight, and returns whether the player moved. */
  moveTo(cell: number): boolean {
    this.sync();
    const { maze } = this.controller.session.state;
    return isWhole(cell, 0, maze.cellCount - 1) && walkTo(this.controller, cell);
  }

  /**
   * Turns `hint`, `breadcrumbs`, `path` or `score` on or off. Without `on`, it flips. During a pause,
   * `hint` and `path` cannot be turned on.
   */
  toggle(name: keyof Show, on?: boolean): void {
    const known = readChoice('toggle', String(name), TOGGLES);
    this.sync();
    toggle(this.controller, known, on === undefined ? on : Boolean(on));
  }

  /** Zooms in (above 1) or out (below 1). A factor of 0 shows the whole maze. */
  zoomBy(factor: number): void {
    this.sync();
    this.view.input.zoom.by(factor);
  }

  /** Outside the app there is no `occasion`, and setting `rival` is what makes a race. */
  protected override get contest(): Options | undefined {
    return this.occasion ? super.contest : this.view.race.playback?.session.options;
  }

  protected override sync(): void {
    super.sync();
    this.view.race.setRival(this.rival);
  }
}

define('maze-game', MazeGame);

declare global {
  interface HTMLElementTagNameMap {
    'maze-game': MazeGame;
  }
}
