/**
 * A test clicks faster than any person, and two clicks in one place would count as a double tap.
 * This runs in a page, and dates each press a second later than the one before.
 */
export function makeTapsDeliberate() {
  let pressCount = 0;
  addEventListener('pointerdown', () => pressCount++, true);
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
    get: () => 1000 * pressCount,
    configurable: true,
  });
}
