import { executeServerCommand } from '@web/test-runner-commands';

export const VIEWPORT = { width: 1000, height: 800 };

export const devtools = <Result>(method: string, params: object = {}): Promise<Result> =>
  executeServerCommand('devtools', { method, params });

const undoers: (() => unknown)[] = [];

export function afterTest(undo: () => unknown): void {
  undoers.push(undo);
}

afterEach(async () => {
  for (const undo of undoers.splice(0).reverse()) await undo();
});

/** Replaces a member of `owner` until the test is over. */
export function replace(owner: object, name: string, value: unknown): void {
  const own = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  afterTest(() =>
    own ? Object.defineProperty(owner, name, own) : Reflect.deleteProperty(owner, name),
  );
}

/** Records the arguments of each call to a method, which goes on working. */
export function spyOn(owner: object, name: string): unknown[][] {
  const calls: unknown[][] = [];
  const real = Reflect.get(owner, name);
  replace(owner, name, function (this: unknown, ...values: unknown[]) {
    calls.push(values);
    return real.apply(this, values);
  });
  return calls;
}

const requestFrame = requestAnimationFrame.bind(window);

/** The default is enough for an observer to report, and for what it asks for to be drawn. */
export async function frames(count = 3): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(requestFrame);
}

/** The limit is there only to name what never came. */
export async function until<Value>(look: () => Value): Promise<NonNullable<Value>> {
  for (const giveUpAt = Date.now() + 15_000; Date.now() < giveUpAt; await frames(1)) {
    const value = look();
    if (value) return value;
  }
  throw new Error(`Never came true: ${look}`);
}

/** Stops time, for games and animation frames alike. It then passes only when told to. */
export function holdClock(): (ms: number) => Promise<void> {
  let nowMs = Math.ceil(performance.now());
  replace(performance, 'now', () => nowMs);
  replace(window, 'requestAnimationFrame', (run: FrameRequestCallback) =>
    requestFrame(() => run(nowMs)),
  );
  return async (ms) => {
    await frames(1);
    nowMs += ms;
    await frames(2);
  };
}

// A test clicks faster than any person, so each press is dated a second after the one before.
let tapTimeMs = 0;
let isTapTimeHeld = false;
addEventListener('pointerdown', () => (tapTimeMs += isTapTimeHeld ? 0 : 1000), true);
Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => tapTimeMs });

/** Holds the clock for taps too, so that two in a row are a double tap. */
export function holdTapClock(): (ms: number) => Promise<void> {
  const advance = holdClock();
  tapTimeMs += 1000;
  isTapTimeHeld = true;
  afterTest(() => (isTapTimeHeld = false));
  return (ms) => {
    tapTimeMs += ms;
    return advance(ms);
  };
}

/** The width goes with the ratio, because under emulation only a resize wakes media queries. */
const emulateScreen = (deviceScaleFactor: number) =>
  devtools('Emulation.setDeviceMetricsOverride', {
    width: VIEWPORT.width + Math.round(10 * (deviceScaleFactor - 1)),
    height: VIEWPORT.height,
    deviceScaleFactor,
    mobile: false,
  });

const emulateMedia = (features: Record<string, string>) =>
  devtools('Emulation.setEmulatedMedia', {
    features: Object.entries(features).map(([name, value]) => ({ name, value })),
  });

/** Without motion, the next frame shows a move's final look. */
const STILL = { 'prefers-reduced-motion': 'reduce', 'prefers-color-scheme': 'light' };

/** The tags take the page's font, and the app's own is the same on every machine. */
async function useOwnFont(): Promise<void> {
  const url = '/node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2';
  document.fonts.add(await new FontFace('Nunito', `url(${url})`, { weight: '200 1000' }).load());
  document.body.style.fontFamily = 'Nunito';
}

before(async () => {
  await Promise.all([
    useOwnFont(),
    emulateScreen(1),
    emulateMedia(STILL),
    devtools('Emulation.setTimezoneOverride', { timezoneId: 'UTC' }),
    devtools('Emulation.setLocaleOverride', { locale: 'en-US' }),
    devtools('Emulation.setUserAgentOverride', {
      userAgent: navigator.userAgent,
      acceptLanguage: 'en-US',
    }),
  ]);
});

export async function setPixelRatio(ratio: number): Promise<void> {
  afterTest(() => emulateScreen(1));
  await emulateScreen(ratio);
  await until(() => Math.abs(devicePixelRatio - ratio) < 0.01);
}

export async function setMedia(features: Record<string, string>): Promise<void> {
  afterTest(() => emulateMedia(STILL));
  await emulateMedia({ ...STILL, ...features });
}

export function hideTab(): void {
  replace(document, 'visibilityState', 'hidden');
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Gives the promise's failure, and fails if there is none. */
export const refusalOf = (promise: Promise<unknown>): Promise<{ code: string; message: string }> =>
  promise.then(
    () => Promise.reject(new Error('It was not refused.')),
    (failure) => failure,
  );
