// Apart from types.js, which would load the compiler for `npm run dev` too.
import { resolve } from 'node:path';

/** A `#private` name belongs to its class alone, and the linter allows one class in a file. */
export const scoped = (name, path) => (name.startsWith('#') ? resolve(path) + name : name);
