import type { PropertyDeclarations } from 'lit';
import type { Point } from '../../core/geometry.js';
import type { SavedGame } from '../../core/saved-game.js';
import { define } from '../../element/define.js';
import { GameElement, type GameState } from '../../element/game-element.js';
import { fetchingScreen } from '../../element/lazy-screen.js';
import { paletteFor } from './colors.js';
import { createDefinition } from './definition.js';
import { fitScreen } from './fit-loading.js';
import { diskMessages, type DiskMessages } from './messages.js';
import type { Circle } from './rules/disks.js';
import { optionsOf, type DiskPuzzle } from './rules/options.js';
import { isFit, timeLeftMs, type DiskMove, type Table } from './rules/rules.js';
import { diskStyles } from './styles.js';
import { naming } from './title.js';
import { DiskView } from './view.js';

/** In board units: the board is 400 wide and 300 high. */
export interface Disk {
  x: number;
  y: number;
  radius: number;
  /** `#rrggbb`, as drawn in the present theme. */
  color: string;
}

export interface DiskGameState extends GameState {
  seed: string;
  disks: readonly Disk[];
  /** In Fit, the fixed disks that the others must clear. Otherwise it is empty. */
  stones: readonly Circle[];
  nextRadius: number;
  /** In Pop, the three disks to choose from, and in Fit those still to place. Otherwise it is empty. */
  tray: readonly { radius: number; color: string }[];
  /** The index in `tray` of the disk that `place` puts down. */
  selected: number;
  /** `Infinity` where there is no clock. */
  timeLeftMs: number;
  /** Where the outline of the next disk is. */
  aim: Point;
}

/**
 * Fit a tray of disks among stones, or place as many as you can, against the clock or at leisure.
 *
 * @tagname disk-game
 */
export class DiskGame extends GameElement<DiskPuzzle, Table, DiskMove, DiskMessages, DiskView> {
  static override styles = diskStyles;
  static override properties: PropertyDeclarations = {
    mode: {},
    difficulty: {},
    timeLimit: { attribute: 'time-limit' },
    seed: {},
    rival: { attribute: false },
  };
  /** Every text that `messages` can replace, in English. */
  static readonly defaultMessages: Readonly<DiskMessages> = diskMessages;

  /** `classic` (the default); `zen`, with no clock, bad spots refused, and undo; `pop`, where touching disks of one color go; or `fit`, where all the tray's disks must fit among stones. */
  declare mode?: string;
  /** In Fit: `easy`, `medium` (the default) or `hard`. */
  declare difficulty?: string;
  /** The starting allowance in seconds, from 1 to 3600, or `off`. The default is 5. */
  declare timeLimit?: string | number;
  /** Any text. The same seed deals the same disks. */
  declare seed?: string | number;
  /** A saved game of the same puzzle, which plays beside the player as a ghost. */
  declare rival?: SavedGame;

  constructor() {
    super({
      definition: fetchingScreen(createDefinition(), fitScreen, ({ mode }) => mode === 'fit'),
      messages: diskMessages,
      label: (puzzle, text) => naming.title(optionsOf(puzzle), text),
      createView: (context) => new DiskView(context),
    });
  }

  /** A snapshot of the game. */
  override get state(): DiskGameState {
    const common = super.state;
    const table = this.controller.session.state;
    const palette = paletteFor(this.board.theme.colors.isDark, table.puzzle.mode);
    const { aimed, selected } = this.view.screen;
    return {
      ...common,
      seed: table.puzzle.seed,
      disks: table.disks.map(({ x, y, radius, color }) => ({
        x,
        y,
        radius,
        color: palette[color]!,
      })),
      stones: isFit(table) ? table.stones.map((stone) => ({ ...stone })) : [],
      nextRadius: aimed.radius,
      tray: table.tray.map(({ radius, color }) => ({ radius, color: palette[color]! })),
      selected,
      timeLeftMs: timeLeftMs(table, common.elapsedMs),
      aim: { x: aimed.x, y: aimed.y },
    };
  }

  /** Places the next disk, its center rounded to whole units, and returns whether it stands. */
  place(x: number, y: number): boolean {
    this.sync();
    return this.view.screen.place({ x, y });
  }

  /** Moves the aim to the nearest free spot and returns it. The game is then assisted and untimed. In Fit it goes to the chosen disk's next nook, which is not help. */
  findSpot(): Point | undefined {
    this.sync();
    return this.view.screen.findSpot();
  }

  /** In Pop and Fit, chooses a disk of the tray, and returns whether there is one. */
  select(index: number): boolean {
    this.sync();
    return this.view.screen.select(index);
  }

  /** In Fit, takes `state.disks[index]` back to the tray, and returns whether it did. */
  lift(index: number): boolean {
    this.sync();
    return Boolean(this.view.screen.lift?.(index));
  }

  protected override sync(): void {
    super.sync();
    this.view.race.setRival(this.rival);
  }
}

define('disk-game', DiskGame);

declare global {
  interface HTMLElementTagNameMap {
    'disk-game': DiskGame;
  }
}
