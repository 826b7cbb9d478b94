import { distance, type Point } from '../core/geometry.js';

/** Browsers round the center to whole pixels. */
const CENTER_SLOP_PX = 1.5;

/**
 * A screen reader activates an element with a press at its very center, with no pressure and no
 * width of a finger. Safari's mouse has no pressure either, but it has moved there first: `hoveredAt`.
 */
export function isScreenReaderPress(event: PointerEvent, hoveredAt?: Point): boolean {
  if (event.pressure > 0 || event.width > 1 || event.button !== 0) return false;
  const { x, y, width, height } = (event.target as Element).getBoundingClientRect();
  const isAt = (point: Point) =>
    distance(point, { x: event.clientX, y: event.clientY }) <= CENTER_SLOP_PX;
  return isAt({ x: x + width / 2, y: y + height / 2 }) && !(hoveredAt && isAt(hoveredAt));
}
