import { sendKeys } from '@web/test-runner-commands';
import type { Point } from '../../../src/core/geometry.js';
import { devtools, frames } from './browser.js';

/** Presses keys of an English keyboard in turn, such as `w` or `Shift+ArrowUp`. */
export async function press(...keys: string[]): Promise<void> {
  for (const chord of keys) {
    const [, held, key] = /^(?:(\w+)\+)?(.+)$/.exec(chord)!;
    if (held) await sendKeys({ down: held });
    await sendKeys({ press: key! });
    if (held) await sendKeys({ up: held });
  }
}

/** Presses the key at `code`, on a layout where it types `key`. */
export async function pressOnLayout(key: string, code: string, autoRepeat = false): Promise<void> {
  await devtools('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, autoRepeat });
  await devtools('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
}

let isMouseParked = true;

function mouse(type: string, at: Point, more?: object) {
  isMouseParked = false;
  return devtools('Input.dispatchMouseEvent', { type, x: at.x, y: at.y, ...more });
}

// A mouse that stayed over the page would aim in the next test's game.
afterEach(async () => {
  if (!isMouseParked) await hover({ x: 0, y: 0 });
  isMouseParked = true;
});

export async function hover(at: Point): Promise<void> {
  await mouse('mouseMoved', at);
}

export async function mouseDrag(points: Point[], button = 'left'): Promise<void> {
  await mouse('mousePressed', points[0]!, { button, clickCount: 1, force: 0.5 });
  for (const point of points.slice(1)) await mouse('mouseMoved', point, { button });
  await mouse('mouseReleased', points.at(-1)!, { button, clickCount: 1 });
}

export const click = (at: Point, button?: string) => mouseDrag([at], button);

export async function wheel(at: Point, deltaY: number): Promise<void> {
  // The compositor decides who gets a wheel, from the last frame that it was given.
  await frames();
  await mouse('mouseWheel', at, { deltaX: 0, deltaY });
  await frames();
}

export async function touch(phase: 'Start' | 'Move' | 'End' | 'Cancel', ...fingers: Point[]) {
  if (phase === 'Start') await frames(2);
  const touchPoints = fingers.map(({ x, y }, id) => ({ x, y, id }));
  await devtools('Input.dispatchTouchEvent', { type: `touch${phase}`, touchPoints });
}

export async function touchDrag(points: Point[]): Promise<void> {
  await touch('Start', points[0]!);
  for (const point of points.slice(1)) await touch('Move', point);
  await touch('End');
  await frames(1);
}

export const tap = (at: Point) => touchDrag([at]);

export const shifted = ({ x, y }: Point, across: number, down: number): Point => ({
  x: x + across,
  y: y + down,
});

export const swipe = (from: Point, across: number, down: number) =>
  touchDrag([0, 0.5, 1].map((share) => shifted(from, share * across, share * down)));

/** Moves two fingers from `fromPx` to `toPx` on either side of a point. */
export async function pinch(around: Point, fromPx: number, toPx: number): Promise<void> {
  const fingers = (px: number) => [shifted(around, -px, 0), shifted(around, px, 0)];
  await touch('Start', ...fingers(fromPx));
  await touch('Move', ...fingers((fromPx + toPx) / 2));
  await touch('Move', ...fingers(toPx));
  await touch('End');
}

export function middleOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

export async function clickOn(element: Element): Promise<void> {
  // The card at the end of a game ignores the pointer while it comes in.
  for (const animation of (element.getRootNode() as ShadowRoot).getAnimations()) animation.finish();
  element.scrollIntoView({ block: 'nearest' });
  await click(middleOf(element));
  await frames(1);
}

/** Types over what the field in a `label` holds. */
export async function enter(label: Element, text: string): Promise<void> {
  const field = label.querySelector<HTMLInputElement>('input, textarea')!;
  field.focus();
  field.select();
  await devtools('Input.insertText', { text });
  await frames(1);
}
