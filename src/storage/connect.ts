import { openDB, type IDBPDatabase } from 'idb';
import { lazyPart } from '../core/loading.js';
import { OLD_STORE, STORE } from './records.js';

/** Raise it whenever a release stores what the one before would misread. */
export const DATABASE_VERSION = 2;

/**
 * Opens the database, and brings in whatever version 1 has stored. While an old tab holds the
 * upgrade up it calls `onBlocked`, and goes on waiting.
 */
export async function connect(onBlocked: () => void): Promise<IDBPDatabase> {
  // A tab that waits behind another's upgrade gets no `blocked` event, so it asks the other tabs.
  const channel = new BroadcastChannel('playtags/upgrade');
  let isBlocked = false;
  channel.onmessage = ({ data }) => {
    if (data === 'blocked') onBlocked();
    else if (isBlocked) channel.postMessage('blocked');
  };
  channel.postMessage('opening');

  let connection: IDBPDatabase | undefined;
  try {
    connection = await openDB('playtags', DATABASE_VERSION, {
      upgrade(upgrading) {
        if (!upgrading.objectStoreNames.contains(STORE)) upgrading.createObjectStore(STORE);
      },
      blocked() {
        isBlocked = true;
        channel.postMessage('blocked');
        onBlocked();
      },
      blocking: () => connection?.close(),
    });
    // A tab that was open during the upgrade may have written to the old store since.
    if (connection.objectStoreNames.contains(OLD_STORE) && (await connection.count(OLD_STORE))) {
      const { migrate } = await lazyPart(import('./migration.js'));
      await migrate(connection);
    }
    return connection;
  } catch (failure) {
    connection?.close();
    throw failure;
  } finally {
    channel.close();
  }
}
