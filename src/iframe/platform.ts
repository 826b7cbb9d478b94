// A learning platform's SCORM 1.2 interface, for one visit.
import { now } from '../core/now.js';

/** Each call gives text, and the ones that change something give `true` or `false`. */
interface ScormApi {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

/** A commit goes to the platform's server, and may hold the page up. */
const COMMIT_DELAY_MS = 3000;

const isTrue = (answer: unknown) => String(answer) === 'true';

/** The standard puts it on a window above this one, or above the one that opened it. */
function findApi(from: Window | null): ScormApi | undefined {
  if (!from) return undefined;
  let api: ScormApi | undefined;
  try {
    api = (from as { API?: ScormApi }).API;
  } catch {
    // That window is another site's.
  }
  return api ?? findApi(from.parent === from ? (from.opener as Window | null) : from.parent);
}

function timespan(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

export class Platform {
  readonly #api: ScormApi;
  readonly #onSaving: (isWorking: boolean) => void;
  readonly #startedAt = now();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isRefused = false;

  /** Gives nothing if there is no platform, or if it refuses. `onSaving` hears how each commit went. */
  static connect(onSaving: (isWorking: boolean) => void): Platform | undefined {
    const api = findApi(window);
    return api && isTrue(api.LMSInitialize('')) ? new Platform(api, onSaving) : undefined;
  }

  private constructor(api: ScormApi, onSaving: (isWorking: boolean) => void) {
    this.#api = api;
    this.#onSaving = onSaving;
    document.addEventListener('visibilitychange', () => this.#timer && this.commit());
    addEventListener('pagehide', () => {
      this.commit();
      api.LMSFinish('');
    });
  }

  get(name: string): string {
    return this.#api.LMSGetValue(name) ?? '';
  }

  /** The platform gets the values at once, and its server with the next commit. */
  set(values: Record<string, string | number>): void {
    const answers = Object.entries(values).map(([name, value]) =>
      this.#api.LMSSetValue(name, String(value)),
    );
    this.#isRefused = !answers.every(isTrue);
    // Browsers may drop what a closing page sends, so that is not waited for.
    this.#timer ??= setTimeout(() => this.commit(), COMMIT_DELAY_MS);
  }

  commit(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#api.LMSSetValue('cmi.core.session_time', timespan(now() - this.#startedAt));
    this.#onSaving(isTrue(this.#api.LMSCommit('')) && !this.#isRefused);
  }
}
