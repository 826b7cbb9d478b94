import { resolve } from 'node:path';
import { shrinkModule } from './module.js';

let plan;

/** Loaded late, as the compiler takes seconds that `npm run dev` has no need to spend. */
async function makePlan() {
  const { program, publicSymbols } = await import('../source.js');
  const { shortNames } = await import('./short-names.js');
  const files = new Set(program.getRootFileNames().map((path) => resolve(path)));
  return { files, shorts: shortNames(program, publicSymbols) };
}

/** A Vite plugin that shrinks the project's own modules in a build. */
export const shrink = {
  name: 'shrink',
  apply: 'build',
  // By then the types have been stripped.
  enforce: 'post',
  // The bundler would warn on every build that this plugin takes most of the time.
  config: () => ({ build: { rolldownOptions: { checks: { bundlerTimings: false } } } }),
  async transform(code, id) {
    const { files, shorts } = await (plan ??= makePlan());
    if (!files.has(resolve(id))) return null;
    return { code: await shrinkModule(code, id, shorts), map: { mappings: '' } };
  },
};
