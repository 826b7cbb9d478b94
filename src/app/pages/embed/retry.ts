import { TaskStatus } from '@lit/task';
import type { ReactiveElement } from 'lit';
import { whileConnected } from '../../../ui/while-connected.js';

interface Retriable {
  status: TaskStatus;
  run(): unknown;
}

/** Runs each of the tasks that has failed again when the network returns. */
export function retryWhenOnline(host: ReactiveElement, ...tasks: Retriable[]): void {
  const retry = () => {
    for (const task of tasks) if (task.status === TaskStatus.ERROR) task.run();
  };
  whileConnected(host, (signal) => {
    addEventListener('online', retry, { signal });
    // The network may have returned while another page was on show.
    retry();
  });
}
