import { html, nothing, svg, type ReactiveElement } from 'lit';
import { ICON_CHECK } from '../../../ui/icons.js';
import { takeRadioStep } from '../../../ui/keys.js';
import { liveText } from '../../../ui/live-text.js';
import { inkOn } from '../../model/colors.js';
import { labelWidth } from '../../model/labels.js';

const LABEL_SIZE = 17;

export interface Swatch {
  label: string;
  color: string;
  name?: string | undefined;
  /** What a screen reader says. */
  description: string;
  isSelected: boolean;
  /** The number under it, unless that is zero. */
  count: number;
  shareDone?: number;
  isDone?: boolean;
  /** It has been finished just now. */
  isRewarded?: boolean;
}

/** A row of swatches. It is one stop for Tab, and arrows choose within it. */
export class Swatches {
  readonly #host: ReactiveElement;
  readonly #onStep: (step: number) => void;
  #revealed: Element | undefined;

  constructor(host: ReactiveElement, onStep: (step: number) => void) {
    this.#host = host;
    this.#onStep = onStep;
    host.addController(this);
  }

  /** Follows the selection. `scrollIntoView` would scroll the host page too. */
  hostUpdated(): void {
    const root = this.#host.shadowRoot;
    const swatch = root?.querySelector<HTMLElement>('.swatch[aria-checked="true"]');
    // A dialog may show the row a second time, and the keyboard follows the selection there too.
    root?.activeElement
      ?.closest('dialog .palette')
      ?.querySelector<HTMLElement>('[aria-checked="true"]')
      ?.focus();
    if (!swatch || swatch === this.#revealed) return;
    const row = swatch.parentElement!;
    // Measuring forces a layout, and a row that has just appeared shows its first swatch anyway.
    const isInView = !this.#revealed && swatch === row.firstElementChild;
    this.#revealed = swatch;
    if (isInView) return;
    if (row.contains(root!.activeElement)) swatch.focus({ preventScroll: true });
    const [inner, outer] = [swatch.getBoundingClientRect(), row.getBoundingClientRect()];
    const overhang = (before: number, after: number) => Math.min(0, before) + Math.max(0, after);
    row.scrollBy(
      overhang(inner.left - outer.left - inner.width, inner.right - outer.right + inner.width),
      overhang(inner.top - outer.top, inner.bottom - outer.bottom),
    );
  }

  render(label: string, swatches: unknown[]) {
    return html`<div
      class="palette"
      part="palette"
      role="radiogroup"
      aria-label=${label}
      @keydown=${this.#onKeyDown}
    >
      ${swatches}
    </div>`;
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const step = takeRadioStep(event);
    if (step) this.#onStep(step);
  };
}

export function renderSwatch(swatch: Swatch, onClick: () => void) {
  const { label, color, isSelected } = swatch;
  const fontSize = Math.min(LABEL_SIZE, 48 / labelWidth(label));
  const ink = inkOn(color);
  const face = swatch.isDone
    ? svg`<path class="tick" stroke=${ink} d=${ICON_CHECK} /><circle class="sparks" r="14" />`
    : svg`<text y=${0.35 * fontSize} font-size=${fontSize} fill=${ink}>${label}</text>`;
  return html`<button
    class="swatch ${swatch.isRewarded ? 'rewarded' : ''}"
    role="radio"
    aria-checked=${isSelected}
    aria-label=${swatch.description}
    title=${swatch.name ?? nothing}
    tabindex=${isSelected ? 0 : -1}
    @click=${onClick}
  >
    <svg viewBox="-24 -24 48 58" aria-hidden="true">
      <g>
        <circle class="paint" r="17" fill=${color} />
        <circle class="track" r="21" />
        <circle
          class="ring"
          r="21"
          pathLength="1"
          stroke-dasharray="${swatch.shareDone ?? Number(isSelected)} 1"
        />
        ${face}
      </g>
      <text class="count" y="33">${liveText(swatch.count || '')}</text>
    </svg>
  </button>`;
}
