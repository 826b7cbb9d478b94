// The code and the pictures of mazes that paint one are fetched when they are first wanted.
import { LazyModule } from '../../../../core/loading.js';
import { andThen, type MaybePromise } from '../../../../core/maybe-promise.js';

export const revealCode = new LazyModule(() => import('./build.js'));

/** Fetches what `buildMaze` needs for a plan, which may be unchecked. Only the network makes it fail. */
export function loadReveal(plan: { reveal?: unknown; seed?: unknown }): MaybePromise<unknown> {
  const { reveal, seed } = plan;
  if (typeof reveal !== 'string') return;
  return andThen(revealCode.loadIfAbsent(), (code) => code.fetchPicture(reveal, String(seed)));
}

/** The same for every plan that there is. */
export const loadEveryReveal = async (): Promise<unknown> =>
  (await revealCode.load()).fetchEveryPicture();
