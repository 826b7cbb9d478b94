import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Change } from '../../element/change.js';
import { inkOn } from '../../pictures/colors.js';
import { labelWidth } from '../../pictures/labels.js';
import { ICON_CHECK } from '../../ui/icons.js';
import { ARROWS, lookUpKey } from '../../ui/keys.js';
import { liveText } from '../../ui/live-text.js';
import type { Brush } from './brush.js';
import type { ColorContext } from './context.js';
import type { ColorInput } from './input.js';
import { stepColor } from './intents.js';
import type { Fill } from './rules/rules.js';
import { describeColor } from './speech.js';

const LABEL_SIZE = 17;

/** The row of swatches. It is one stop for Tab, and arrows choose within it. */
export class Palette {
  readonly #context: ColorContext;
  readonly #brush: Brush;
  readonly #input: ColorInput;
  #revealed: Element | undefined;
  /** The color that the last move has finished. */
  #rewarded: number | undefined;

  constructor(context: ColorContext, brush: Brush, input: ColorInput) {
    this.#context = context;
    this.#brush = brush;
    this.#input = input;
    context.board.host.addController(this);
  }

  onChange(change: Change<Fill>): void {
    if (change.type === 'open') this.#rewarded = undefined;
    if (change.type !== 'move' || typeof change.action === 'string') return;
    const { puzzle, remainingByColor } = this.#context.game.session.state;
    const color = puzzle.picture.cells[change.action[0]]!;
    if (remainingByColor[color] === 0) this.#rewarded = color;
  }

  /** Follows the selection. `scrollIntoView` would scroll the host page too. */
  hostUpdated(): void {
    const root = this.#context.board.host.shadowRoot;
    const swatch = root?.querySelector<HTMLElement>('.swatch[aria-checked="true"]');
    if (!swatch || swatch === this.#revealed) return;
    this.#revealed = swatch;
    const row = swatch.parentElement!;
    if (row.contains(root!.activeElement)) swatch.focus({ preventScroll: true });
    const [inner, outer] = [swatch.getBoundingClientRect(), row.getBoundingClientRect()];
    const overhang = (before: number, after: number) => Math.min(0, before) + Math.max(0, after);
    row.scrollBy(
      overhang(inner.left - outer.left - inner.width, inner.right - outer.right + inner.width),
      overhang(inner.top - outer.top, inner.bottom - outer.bottom),
    );
  }

  render() {
    const { text, game } = this.#context;
    const { picture, selected } = this.#brush;
    const { messages } = this.#context.board.host as { messages?: object };
    return html`<div
      class="palette"
      part="palette"
      role="radiogroup"
      aria-label=${text('palette')}
      @keydown=${this.#onKeyDown}
    >
      ${game.session.state.remainingByColor.map((count, index) =>
        guard([picture, count, index === selected, messages], () => this.#renderSwatch(index)),
      )}
    </div>`;
  }

  #renderSwatch(index: number) {
    const { puzzle, remainingByColor, totalByColor } = this.#context.game.session.state;
    const { label, color, name } = this.#brush.picture.palette[index]!;
    const count = remainingByColor[index]!;
    const isSelected = index === this.#brush.selected;
    const shareDone = 1 - count / (totalByColor[index] || 1);
    const fontSize = Math.min(LABEL_SIZE, 48 / labelWidth(label));
    const ink = inkOn(color);
    const labelText = svg`<text y=${0.35 * fontSize} font-size=${fontSize} fill=${ink}>${label}</text>`;
    // In Free mode a color stays in use after its own cells are filled, and so keeps its label.
    const tick =
      puzzle.mode === 'free'
        ? labelText
        : svg`<path class="tick" stroke=${ink} d=${ICON_CHECK} /><circle class="sparks" r="14" />`;
    return html`<button
      class="swatch ${index === this.#rewarded ? 'rewarded' : ''}"
      role="radio"
      aria-checked=${isSelected}
      aria-label=${describeColor(this.#context, this.#brush, index)}
      title=${name ?? nothing}
      tabindex=${isSelected ? 0 : -1}
      @click=${() => this.#input.select(index)}
    >
      <svg viewBox="-24 -24 48 58" aria-hidden="true">
        <g>
          <circle class="paint" r="17" fill=${color} />
          <circle class="track" r="21" />
          <circle class="ring" r="21" pathLength="1" stroke-dasharray="${shareDone} 1" />
          ${count > 0 ? labelText : tick}
        </g>
        <text class="count" y="33">${liveText(count || '')}</text>
      </svg>
    </button>`;
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const arrow = lookUpKey<readonly [number, number]>(ARROWS, event);
    if (!arrow || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const isMirrored = getComputedStyle(event.target as Element).direction === 'rtl';
    stepColor(this.#context.game, arrow[0] * (isMirrored ? -1 : 1) + arrow[1]);
  };
}
