import { html, nothing } from 'lit';
import { ICON_BACK, ICON_FORWARD } from './icons.js';
import { liveText } from './live-text.js';

export interface Button {
  label: string;
  icon?: string;
  /** A small picture in place of the icon. */
  preview?: unknown;
  /** A `tile` has its label under its icon, and a `bare` button has it for screen readers only. */
  look?: 'tile' | 'bare' | 'plain' | 'primary' | 'switch';
  pressed?: boolean;
  disabled?: boolean;
  /** The key that does the same. */
  shortcut?: string;
  /** A quick second tap is meant, as on an arrow. A button with `pressed` repeats anyway. */
  repeats?: boolean;
  onClick: () => void;
  /** Says why not, when it is pressed while disabled. */
  whenDisabled?: () => void;
}

export function icon(path: string) {
  const isMirrored = path === ICON_BACK || path === ICON_FORWARD;
  return html`<svg class="icon" ?data-mirrored=${isMirrored} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${path} />
  </svg>`;
}

/** A disabled button stays focusable, so that the keyboard is not lost when it runs out of use. */
export function button({ label, look = 'tile', pressed, disabled, shortcut, ...rest }: Button) {
  const isBare = look === 'bare';
  const tip = shortcut ? `${label} (${shortcut})` : label;
  const picture = rest.preview
    ? html`<span class="miniature" aria-hidden="true">${rest.preview}</span>`
    : rest.icon && icon(rest.icon);
  return html`<button
    type="button"
    class=${look}
    part="button"
    title=${isBare || shortcut ? tip : nothing}
    aria-label=${isBare ? label : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
    aria-keyshortcuts=${shortcut ?? nothing}
    ?data-repeats=${rest.repeats}
    @click=${disabled ? rest.whenDisabled : rest.onClick}
  >
    ${picture}${isBare ? nothing : html`<span>${liveText(label)}</span>`}
  </button>`;
}

export interface Fact {
  label: string;
  value: string | number;
  /** It is filled in later, so an ending that announced it would be spoken twice. */
  isLate?: boolean;
}

export function renderFacts(facts: Fact[]) {
  return html`<dl class="facts">
    ${facts.map(
      ({ label, value }) =>
        html`<div>
          <dt>${liveText(label)}</dt>
          <dd><bdi>${liveText(value)}</bdi></dd>
        </div>`,
    )}
  </dl>`;
}
