import { nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Change } from '../../element/change.js';
import { nameOfColor } from '../../pictures/model/color-names.js';
import { renderSwatch, Swatches } from '../../pictures/components/grid/swatches.js';
import type { Brush } from './brush.js';
import type { ColorContext } from './context.js';
import type { ColorInput } from './input.js';
import { stepColor } from './intents.js';
import { isUsable } from './rules/cursor.js';
import type { ColorMove } from './rules/rules.js';
import { describeColor } from './speech.js';

/** The game's swatches, which show how far each color has come. */
export class Palette {
  readonly #context: ColorContext;
  readonly #brush: Brush;
  readonly #input: ColorInput;
  readonly #swatches: Swatches;
  /** The color that the last move has finished. */
  #rewarded: number | undefined;

  constructor(context: ColorContext, brush: Brush, input: ColorInput) {
    this.#context = context;
    this.#brush = brush;
    this.#input = input;
    this.#swatches = new Swatches(context.board.host, (step) => stepColor(context.game, step));
  }

  onChange(change: Change<ColorMove>): void {
    if (change.type === 'open') this.#rewarded = undefined;
    if (change.type !== 'move' || typeof change.action === 'string') return;
    const { puzzle, remainingByColor } = this.#context.game.session.state;
    const color = puzzle.picture.cells[change.action[0]]!;
    if (remainingByColor[color] === 0) this.#rewarded = color;
  }

  render() {
    const { text, game, board } = this.#context;
    const { picture, selected } = this.#brush;
    const { messages } = board.host as { messages?: object };
    const { state } = game.session;
    const label = text('palette');
    // `label` is translated, so a change of language draws the swatches again.
    const swatches = state.remainingByColor.map((count, index) =>
      guard([picture, count, index === selected, messages, label, state.puzzle.mode], () =>
        index === selected || isUsable(state, index) ? this.#renderSwatch(index, count) : nothing,
      ),
    );
    return this.#swatches.render(label, swatches);
  }

  #renderSwatch(index: number, count: number) {
    const { puzzle, totalByColor } = this.#context.game.session.state;
    const entry = this.#brush.picture.palette[index]!;
    const swatch = {
      ...entry,
      name: entry.name && nameOfColor(entry, this.#context.text),
      description: describeColor(this.#context, this.#brush, index),
      isSelected: index === this.#brush.selected,
      count,
      shareDone: 1 - count / (totalByColor[index] || 1),
      // In Free mode a color stays in use after its own cells are filled.
      isDone: count === 0 && puzzle.mode !== 'free',
      isRewarded: index === this.#rewarded,
    };
    return renderSwatch(swatch, () => this.#input.select(index));
  }
}
