import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { button, chooseFile, dialog, expect, navigate } from './app.js';

export async function openSettings(page: Page) {
  const settings = dialog(page, 'Settings');
  if (!(await settings.isVisible())) await navigate(page, 'Settings');
  await expect(settings).toBeVisible();
  return settings;
}

export async function exportBackup(page: Page): Promise<Buffer> {
  const settings = await openSettings(page);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(settings, 'Export').click(),
  ]);
  return readFile(await file.path());
}

/** Imports in a fresh dialog, so that no earlier message can be taken for the `answer`. */
export async function importBackup(page: Page, file: Buffer | string, answer: string) {
  const settings = await openSettings(page);
  await chooseFile(page, () => button(settings, 'Import').click(), Buffer.from(file));
  await expect(settings).toContainText(answer);
  await button(settings, 'Close').click();
  await expect(settings).toBeHidden();
}
