// A grid of cards is one tab stop, in which the arrow keys move.
import { ARROWS, lookUpKey } from '../../../ui/keys.js';

const buttonsIn = (root: Element) => [
  ...root.querySelectorAll<HTMLElement>('[role=toolbar] button'),
];
const isShown = (button: HTMLElement) => button.offsetParent !== null;

/** Leaves one button of a grid in the tab order: the given one, or the one that was, or the first. */
export function keepOneTabStop(grid: Element, wanted?: EventTarget | null): void {
  const buttons = buttonsIn(grid);
  const stop =
    buttons.find((button) => button === wanted) ??
    buttons.find((button) => button.getAttribute('tabindex') === '0') ??
    buttons[0];
  for (const button of buttons) {
    const index = button === stop ? '0' : '-1';
    if (button.getAttribute('tabindex') !== index) button.setAttribute('tabindex', index);
  }
}

/** The nearest card of the next row up or down, which may be on another shelf. */
function cardBeyond(from: HTMLElement, down: number): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const ahead = buttonsIn(from.closest('dialog')!)
    .filter((button) => button.matches('.card') && isShown(button))
    .map((card) => ({ card, box: card.getBoundingClientRect() }))
    .filter(({ box }) => (down > 0 ? box.top >= start.bottom : box.bottom <= start.top));
  const across = ({ left }: DOMRect) => Math.abs(left - start.left);
  ahead.sort((a, b) => down * (a.box.top - b.box.top) || across(a.box) - across(b.box));
  return ahead[0]?.card;
}

function targetOf(event: KeyboardEvent): HTMLElement | undefined {
  const from = event.target as HTMLElement;
  const buttons = buttonsIn(event.currentTarget as Element).filter(isShown);
  if (event.key === 'Home') return buttons[0];
  if (event.key === 'End') return buttons.at(-1);
  const [right, down] = lookUpKey(ARROWS, event) ?? [];
  if (down) return cardBeyond(from, down);
  const forward = getComputedStyle(from).direction === 'rtl' ? -1 : 1;
  return right ? buttons[buttons.indexOf(from) + right * forward] : undefined;
}

export function moveFocus(event: KeyboardEvent): void {
  const target = event.altKey || event.ctrlKey || event.metaKey ? undefined : targetOf(event);
  if (!target) return;
  event.preventDefault();
  target.focus();
}
