import { expect, type Page } from '@playwright/test';
import { game } from './find.js';
import { walkMaze } from './moves.js';

export type StoredRecord = [key: (string | number)[], value: unknown];

/** Writes `changes` to the app's database, and gives all that it then holds. */
export function records(page: Page, changes: StoredRecord[] = []): Promise<StoredRecord[]> {
  return page.evaluate(async (changes) => {
    const opening = indexedDB.open('playtags', 2);
    opening.onupgradeneeded = () => opening.result.createObjectStore('things');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('things', 'readwrite').objectStore('things');
    for (const [key, value] of changes) store.put(value, key);
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    opening.result.close();
    return keys.result.map((key, index) => [key, values.result[index]]);
  }, changes);
}

/** Leaves in the browser what a release stored. Both wrote the one store of database version 1. */
export async function plantRelease(page: Page, { records, localStorage = {} }): Promise<void> {
  await page.goto('notices.txt');
  await page.evaluate(
    async ([records, settings]) => {
      Object.assign(window.localStorage, settings);
      const opening = indexedDB.open('playtags', 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore('records');
        for (const [key, value] of records) store.put(value, key);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    [records, localStorage],
  );
}

/** Waits until storage has every move of the game on show. */
export async function stored(page: Page, board = game(page)): Promise<void> {
  const isStored = async () => {
    const [id, count] = await board.evaluate((tag) => [tag.save().id, tag.save().log.length]);
    const head = (await records(page)).find(([key]) => key[0] === 'head' && key[3] === id)?.[1];
    return parseInt(head?.mark) === count;
  };
  await expect.poll(isStored).toBe(true);
}

/** Makes every write in this tab fail as on a full disk, or work again. */
export function setFull(page: Page, isFull: boolean): Promise<void> {
  return page.evaluate((isFull) => {
    window.realPut ??= IDBObjectStore.prototype.put;
    const refuse = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
    IDBObjectStore.prototype.put = isFull ? refuse : window.realPut;
  }, isFull);
}

/** Solves a maze and takes 3 steps in the next, with storage blocked until `allowStorage()`. */
export async function playBlocked(page: Page): Promise<void> {
  await page.addInitScript(() => {
    if (location.search !== '?blocked') return;
    const get = () => {
      throw new DOMException('Denied.', 'SecurityError');
    };
    const real = indexedDB;
    window.allowStorage = () => Object.defineProperty(window, 'indexedDB', { value: real });
    for (const name of ['indexedDB', 'localStorage'])
      Object.defineProperty(window, name, { get, configurable: true });
  });
  await page.goto('./?blocked#/');
  await page.getByRole('link', { name: 'Play Maze' }).click();
  await expect(game(page).getByRole('alert')).toContainText('blocks storage');
  await walkMaze(page);
  await page.getByRole('button', { name: 'Play again' }).click();
  await walkMaze(page, 'keyboard', 3);
}
