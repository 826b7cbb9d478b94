// The code and the pictures of mazes that paint one are fetched when they are first wanted.
import { LazyModule, loadError } from '../../../../core/loading.js';
import { andThen, type MaybePromise } from '../../../../core/maybe-promise.js';
import type * as Build from './build.js';

type RevealCode = typeof Build;

const lazyCode = new LazyModule<RevealCode>(() => import('./build.js'));

/** Makes the code come at once from now on. */
export function provideReveal(code: RevealCode): void {
  lazyCode.value = code;
}

export function revealCode(): RevealCode {
  if (!lazyCode.value) throw loadError('part-not-loaded');
  return lazyCode.value;
}

/** Fetches what `buildMaze` needs for a plan, which may be unchecked. Only the network makes it fail. */
export function loadReveal(plan: { reveal?: unknown; seed?: unknown }): MaybePromise<unknown> {
  const { reveal, seed } = plan;
  if (typeof reveal !== 'string') return;
  return andThen(lazyCode.value ?? lazyCode.load(), (code) =>
    code.fetchPicture(reveal, String(seed)),
  );
}

/** The same for every plan that there is. */
export const loadEveryReveal = async (): Promise<unknown> =>
  (await lazyCode.load()).fetchEveryPicture();
