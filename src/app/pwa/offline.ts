import type { Updates } from './updates.js';

/** Every module that is imported only when it is first wanted. A test keeps this list complete. */
const LAZY_PARTS = import.meta.glob([
  '../pages/*/page.ts',
  '../../{games,pictures}/**/*-dialog.ts',
]);

/** Fetches the rest of the app, and installs the service worker. */
export async function prepareOffline(updates: Updates): Promise<void> {
  // With all its code at hand, a tab goes on working after another tab has taken an update.
  await Promise.allSettled(Object.values(LAZY_PARTS).map((load) => load()));
  if (import.meta.env.PROD) await updates.start();
}
