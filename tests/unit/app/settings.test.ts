import { expect, test } from 'vitest';
import { checkSettings } from '../../../src/app/shell/settings.js';
import { readFixture } from '../support/fixtures.js';

test('the settings of version 1 open whole, and odd ones give way to the usual', () => {
  const settings = readFixture('settings');
  expect(checkSettings(settings)).toEqual(settings);
  expect(checkSettings({ ...settings, theme: 'pink', sound: 1 })).toMatchObject({
    theme: 'system',
    sound: false,
  });
  expect(checkSettings({ ...settings, version: 2 })).toBeUndefined();
});
