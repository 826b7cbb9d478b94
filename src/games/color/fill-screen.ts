import type { Change } from '../../element/change.js';
import { padButton } from '../../element/frame/common-controls.js';
import type { Choices } from '../../element/game-view.js';
import { nameOfColor } from '../../pictures/model/color-names.js';
import type { Button, Fact } from '../../ui/controls.js';
import type { Brush } from './brush.js';
import type { ColorContext } from './context.js';
import { renderPad, toolButtons } from './controls.js';
import type { ColorInput } from './input.js';
import { Palette } from './palette.js';
import { percentDone } from './rules/painting.js';
import type { ColorMove } from './rules/rules.js';
import type { Screen } from './screen.js';
import { describeColor, describeCursor, describeMove } from './speech.js';

/** The palette, the tools and the words of a picture that is colored by hand. */
export class FillScreen implements Screen {
  readonly input: ColorInput;
  readonly #context: ColorContext;
  readonly #brush: Brush;
  readonly #palette: Palette;

  constructor(context: ColorContext, brush: Brush, input: ColorInput) {
    this.#context = context;
    this.#brush = brush;
    this.input = input;
    this.#palette = new Palette(context, brush, input);
  }

  onChange(change: Change<ColorMove>): void {
    this.#palette.onChange(change);
    if (change.type === 'move' && typeof change.action === 'string') this.input.followHistory();
  }

  isRewarded(change: Change<ColorMove>): boolean {
    const isFill = change.type === 'move' && typeof change.action !== 'string';
    return isFill && change.previousView.selected !== this.#brush.selected;
  }

  describePosition(): string {
    return `${describeCursor(this.#context, this.#brush)} ${describeColor(this.#context, this.#brush)}`;
  }

  describeChange(change: Change<ColorMove>): string | undefined {
    if (change.type === 'move') {
      return `${describeMove(this.#context, this.#brush, change)} ${this.describePosition()}`.trim();
    }
    const { text } = this.#context;
    if (change.type === 'view' && 'fillsAreas' in change.changes)
      return `${text('tool')}: ${text(this.#brush.tool)}`;
    const isOnlyColor = change.type === 'view' && !('cursor' in change.changes);
    if (!isOnlyColor) return undefined;
    // Within the row the focus follows the choice, and the swatch has the same words.
    const isInRow = this.#context.board.host.shadowRoot?.activeElement?.matches('.swatch');
    return isInRow ? '' : describeColor(this.#context, this.#brush);
  }

  subtitle(): string {
    const { text, game } = this.#context;
    const { picture, mode } = game.session.puzzle;
    const entry = picture.palette[this.#brush.selected]!;
    return entry.name ? nameOfColor(entry, text) : text(mode);
  }

  firstHint(): string {
    const { text, game } = this.#context;
    const { picture, selected } = this.#brush;
    const isGuided = game.session.puzzle.mode === 'guided';
    return isGuided ? text('firstHint', picture.palette[selected]) : '';
  }

  stats(): Fact[] {
    const { text, game } = this.#context;
    const value = percentDone(game.session.state);
    return [{ label: text('done'), value: text('percent', { value }) }];
  }

  tray() {
    return this.#palette.render();
  }

  tools(): Button[] {
    return toolButtons(this.#context, this.#brush, this.input);
  }

  pad() {
    return renderPad(this.#context, this.input);
  }

  choices(): Choices[] {
    return [{ title: this.#context.text('show'), buttons: [padButton(this.#context)] }];
  }
}
