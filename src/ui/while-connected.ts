import type { ReactiveElement } from 'lit';

/**
 * Calls `start` each time that the host joins a page. When the host leaves, the `signal` aborts and
 * any function that `start` has returned is called.
 */
export function whileConnected(
  host: ReactiveElement,
  start: (signal: AbortSignal) => (() => void) | void,
): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected() {
      const { signal } = (connection = new AbortController());
      signal.onabort = start(signal) ?? null;
    },
    hostDisconnected: () => connection?.abort(),
  });
}
