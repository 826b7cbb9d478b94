// The second half of a double tap lands on whatever the first has put there, and must not act on it.
import { distance, type Point } from '../core/geometry.js';

export interface Tap {
  /** In the viewport. */
  at: Point;
  target: Element;
}

const REPEAT_MS = 350;
const SAME_PLACE_PX = { touch: 24, mouse: 4 };
/** Controls that are meant to be pressed again and again. */
const REPEATABLE = '[data-repeats], [aria-pressed], input, label, select, summary, textarea';

// Shared by all elements, as a tap in one may bring another under the finger.
let pressed: Tap | undefined;
let latest: (Tap & { endMs: number }) | undefined;
let repeated: Tap | undefined;

const tapOf = (event: MouseEvent): Tap => ({
  at: { x: event.clientX, y: event.clientY },
  target: event.composedPath()[0] as Element,
});

function isAt({ at }: Tap, event: PointerEvent): boolean {
  const reachPx = SAME_PLACE_PX[event.pointerType === 'mouse' ? 'mouse' : 'touch'];
  return distance(at, tapOf(event).at) <= reachPx;
}

function onDown(event: PointerEvent): void {
  pressed = tapOf(event);
  repeated =
    latest && event.timeStamp - latest.endMs < REPEAT_MS && isAt(latest, event)
      ? latest
      : undefined;
}

function onUp(event: PointerEvent): void {
  latest = pressed && isAt(pressed, event) ? { ...pressed, endMs: event.timeStamp } : undefined;
}

function onClick(event: MouseEvent): void {
  const first = repeated;
  repeated = undefined;
  if (!first || event.detail === 0) return;
  const control = tapOf(event).target.closest(REPEATABLE);
  if (control?.contains(first.target)) return;
  event.preventDefault();
  event.stopPropagation();
}

function onKey(): void {
  latest = undefined;
}

/** Drops the click of a repeated tap inside `root`, unless both taps are on one repeatable control. */
export function guardRepeatTaps(root: HTMLElement): void {
  root.addEventListener('pointerdown', onDown, true);
  root.addEventListener('pointerup', onUp, true);
  root.addEventListener('click', onClick, true);
  root.addEventListener('keydown', onKey, true);
}

/** The tap that the present press repeats, for input that does not wait for a click. */
export const repeatedTap = (): Tap | undefined => repeated;
