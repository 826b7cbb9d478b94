import type { PropertyDeclarations } from 'lit';
import type { Point } from '../../core/geometry.js';
import type { SavedGame } from '../../core/saved-game.js';
import { define } from '../../element/define.js';
import { GameElement, type GameState } from '../../element/game-element.js';
import { paletteFor } from './colors.js';
import { createDefinition } from './definition.js';
import { findSpot, place, select } from './intents.js';
import { diskMessages, type DiskMessages } from './messages.js';
import { optionsOf, type DiskPuzzle } from './rules/options.js';
import { timeLeftMs, type DiskMove, type Table } from './rules/rules.js';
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
  nextRadius: number;
  /** In Pop, the three disks to choose from. Otherwise it is empty. */
  tray: readonly { radius: number; color: string }[];
  /** The index in `tray` of the disk that `place` puts down. */
  selected: number;
  /** `Infinity` where there is no clock. */
  timeLeftMs: number;
  /** Where the outline of the next disk is. */
  aim: Point;
}

/**
 * Place as many disks as fit on the board, against the clock or at leisure.
 *
 * @tagname disk-game
 */
export class DiskGame extends GameElement<DiskPuzzle, Table, DiskMove, DiskMessages, DiskView> {
  static override styles = diskStyles;
  static override properties: PropertyDeclarations = {
    mode: {},
    timeLimit: { attribute: 'time-limit' },
    seed: {},
    rival: { attribute: false },
  };
  /** Every text that `messages` can replace, in English. */
  static readonly defaultMessages: Readonly<DiskMessages> = diskMessages;

  /** `classic` (the default); `zen`, with no clock, bad spots refused, and undo; or `pop`, where touching disks of one color go. */
  declare mode?: string;
  /** The starting allowance in seconds, from 1 to 3600, or `off`. The default is 5. */
  declare timeLimit?: string | number;
  /** Any text. The same seed deals the same disks. */
  declare seed?: string | number;
  /** A saved game of the same puzzle, which plays beside the player as a ghost. */
  declare rival?: SavedGame;

  constructor() {
    super({
      definition: createDefinition(),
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
    const { x, y, radius } = this.view.aim.disk;
    return {
      ...common,
      seed: table.puzzle.seed,
      disks: table.disks.map((disk) => ({ ...disk, color: palette[disk.color]! })),
      nextRadius: radius,
      tray: table.tray.map((disk) => ({ ...disk, color: palette[disk.color]! })),
      selected: this.view.aim.selected,
      timeLeftMs: timeLeftMs(table, common.elapsedMs),
      aim: { x, y },
    };
  }

  /** Places the next disk, its center rounded to whole units, and returns whether it stands. */
  place(x: number, y: number): boolean {
    this.sync();
    return place(this.controller, this.view.aim, { x, y });
  }

  /** Moves the aim to the nearest free spot and returns it. The game is then assisted and untimed. */
  findSpot(): Point | undefined {
    this.sync();
    return findSpot(this.controller, this.view.aim);
  }

  /** In Pop, chooses a disk of the tray, and returns whether there is one. */
  select(index: number): boolean {
    this.sync();
    return select(this.controller, index);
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
