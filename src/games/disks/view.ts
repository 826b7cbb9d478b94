import { Gestures } from '../../canvas/gestures.js';
import type { Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import type { Change } from '../../element/change.js';
import { Race } from '../../element/controllers/race.js';
import type { Choices, Ending, GameView, KeyInput } from '../../element/game-view.js';
import { adoptStylesOf } from '../../element/lazy-screen.js';
import type { Button, Fact } from '../../ui/controls.js';
import { DiskCamera } from './camera.js';
import type { DiskContext, ScreenContext } from './context.js';
import { menuButtons } from './controls.js';
import { DealScreen } from './deal/screen.js';
import { fitScreen } from './fit-loading.js';
import { BOARD } from './rules/disks.js';
import { isFit, type DiskMove } from './rules/rules.js';
import type { Screen } from './screen.js';
import { naming } from './title.js';

/** Holds what the modes share, and hands all else to the `Screen` of the game on the board. */
export class DiskView implements GameView<DiskMove> {
  readonly aspect = BOARD.width / BOARD.height;
  readonly camera: DiskCamera;
  readonly race: ScreenContext['race'];
  readonly input: KeyInput = {
    press: (event) => this.screen.input.press(event),
    release: (event) => this.screen.input.release?.(event),
    process: (elapsedMs) => Boolean(this.screen.input.process?.(elapsedMs)),
  };
  readonly #context: ScreenContext;
  #screen: Screen | undefined;

  constructor(context: DiskContext) {
    this.camera = new DiskCamera(context.board.surface, () => context.game.status === 'ended');
    this.race = new Race(context);
    adoptStylesOf(context, fitScreen);
    const gestures = new Gestures(context.board, {
      hover: (at) => this.screen.gestures.hover?.(at),
      press: (gesture) => this.screen.gestures.press(gesture),
      drag: (gesture) => this.screen.gestures.drag(gesture),
      release: (gesture) => this.screen.gestures.release(gesture),
      activate: () => this.screen.gestures.activate?.(),
      abandon: (hasJustBegun) => this.screen.gestures.abandon?.(hasJustBegun),
    });
    this.#context = { ...context, camera: this.camera, race: this.race, gestures };
  }

  get screen(): Screen {
    const table = this.#context.game.session.state;
    return (this.#screen ??= isFit(table)
      ? new fitScreen.loaded.FitScreen(this.#context, table)
      : new DealScreen(this.#context));
  }

  onChange(change: Change<DiskMove>): void {
    if (change.type === 'open') this.#screen = undefined;
    if (change.type === 'move' || change.type === 'ask-lead') this.race.advance();
    this.screen.onChange(change);
  }

  update(elapsedMs: number): boolean {
    const isMoving = this.screen.update(elapsedMs);
    return this.race.advance() || isMoving;
  }

  describeLead(): string | undefined {
    const rival = this.race.playback?.session;
    return rival && this.race.describeLead(this.#context.game.session.score - rival.score);
  }

  heading() {
    const { game, text } = this.#context;
    const rival = this.race.playback?.whole;
    const subtitle = rival
      ? this.race.describeRival(this.screen.raceMeasure.show(rival))
      : naming.title(game.session.options, text);
    return { title: text('name'), subtitle };
  }

  ending(): Ending {
    const ending = this.screen.ending();
    return this.race.conclude(ending, this.screen.raceMeasure, ending.facts[1]!);
  }

  /** Fit has no ghost, which would give the solution away. */
  choices(): Choices[] {
    const { game, text } = this.#context;
    const buttons = isFit(game.session.state) ? [] : this.race.buttons();
    return buttons.length > 0 ? [{ title: text('show'), buttons }] : [];
  }

  menu = (): Button[] => menuButtons(this.#context);

  draw = (context: Context, colors: Colors): void => this.screen.draw(context, colors);
  replay = (): void => this.screen.replay();
  isRewarded = (change: Change<DiskMove>) => Boolean(this.screen.isRewarded?.(change));
  describePosition = (): string => this.screen.describePosition();
  describeChange = (change: Change<DiskMove>) => this.screen.describeChange(change);
  stats = (): Fact[] => this.screen.stats();
  instructions = () => this.screen.instructions?.();
  starRule = () => this.screen.starRule?.();
  firstHint = (): string => this.screen.firstHint?.() ?? '';
  tray = (): unknown => this.screen.tray?.();
  tools = (): Button[] => this.screen.tools();

  get pad(): GameView['pad'] {
    return this.screen.pad?.bind(this.screen);
  }
}
