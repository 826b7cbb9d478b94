import type { Updates } from './updates.js';

/** Fetches the rest of the app, and installs the service worker. */
export async function prepareOffline(updates: Updates): Promise<void> {
  // The build lists every chunk in the page. Under `npm run dev` there is no list and no worker.
  const list = document.querySelector<HTMLMetaElement>('meta[name=chunks]')?.content;
  if (!list) return;
  // With all its code at hand, a tab goes on working after another tab has taken an update.
  const urls = list.split(' ').map((path) => new URL(path, document.baseURI).href);
  await Promise.allSettled(urls.map((url) => import(/* @vite-ignore */ url)));
  await updates.start();
}
