import { expect, test } from 'vitest';
import { Clock, formatTime } from '../../../src/core/clock.js';
import { fakeTime } from '../support/sessions.js';

test('a clock counts whole milliseconds on from where it was stopped', () => {
  const { now, wait } = fakeTime();
  const clock = new Clock(now);
  clock.stop(1000);
  clock.start();
  wait(16.7);
  expect(clock.elapsedMs).toBe(1017);
});

test.each([
  [0, '0:00'],
  [59_999, '0:59'],
  [65_000, '1:05'],
  [3_599_000, '59:59'],
  [3_600_000, '1:00:00'],
  [7_265_000, '2:01:05'],
])('%i ms reads %s', (ms, text) => {
  expect(formatTime(ms)).toBe(text);
});
