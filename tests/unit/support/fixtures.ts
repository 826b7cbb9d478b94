import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** A sample of format version 1, such as `backup` or `release/links`. */
export const readFixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/v1/${name}.json`, import.meta.url), 'utf8'));

/** How the fixtures name a value that is too large to spell out. */
export const digestOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
