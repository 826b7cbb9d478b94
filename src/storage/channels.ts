// How the tags and tabs that share a `storage-key` hear that its records have changed.

export const resultsChannel = (storageKey: string) => `playtags/results/${storageKey}`;

/** For imports and deletions. A tab finds out about another's moves when it gets the focus. */
export const gamesChannel = (storageKey: string) => `playtags/games/${storageKey}`;

export function broadcast(name: string): void {
  const channel = new BroadcastChannel(name);
  channel.postMessage(null);
  channel.close();
}

export function listen(name: string, onChange: () => void): BroadcastChannel {
  const channel = new BroadcastChannel(name);
  channel.onmessage = onChange;
  return channel;
}
