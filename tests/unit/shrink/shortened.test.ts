import { expect, test } from 'vitest';
import { shortNames } from '../../../scripts/shrink/short-names.js';
import { program, publicSymbols } from '../../../scripts/source.js';

// A new name here must not be one that is stored, shown or given to a library. If it is none of
// those, `npx vitest run -u` adds it.
test('the build shortens only names that have been looked over', async () => {
  const names = [...shortNames(program, publicSymbols).keys()].filter(
    (name) => !name.includes('#'),
  );
  await expect(`${names.sort().join('\n')}\n`).toMatchFileSnapshot('shortened.txt');
});
