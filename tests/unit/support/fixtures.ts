import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** The versions whose own builds were recorded in `tests/fixtures/v<version>/release`. */
export const RELEASES = [1, 2];

/** A sample of a version's format, such as `backup` or `release/links`. */
export const readFixture = (name: string, version = 1) =>
  JSON.parse(
    readFileSync(new URL(`../../fixtures/v${version}/${name}.json`, import.meta.url), 'utf8'),
  );

/** How the fixtures name a value that is too large to spell out. */
export const digestOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
