import { readFileSync } from 'node:fs';

/** The fenced blocks of a Markdown file, in order. */
export const snippetsOf = (path: string) =>
  [...readFileSync(path, 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, code]) => ({
    language,
    code,
  }));
