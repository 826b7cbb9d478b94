// Saves, links and past dailies depend on these pictures. If one changes, mend the code and not
// the test.
import { describe, expect, it } from 'vitest';
import { checkSave } from '../../../src/entries/saves.js';
import { PATTERN_SIZES, PATTERNS } from '../../../src/pictures/patterns/catalog.js';
import begun from '../../fixtures/begun-mandala.json';
import { digestOf } from './pattern-digest.js';

const DIGESTS = {
  mandala: { small: 'jy8m5g1kbn0lp', medium: '19ecbx81c0qj55', large: '3npu08q678mw' },
  quilt: { small: 'd9uqc51dce4gh', medium: '4odx7l17mirix', large: '1tz88flufs8cg' },
  landscape: { small: '1l2nxcw1b7np00', medium: '19vairxqcz1m6', large: '7oejetjp616e' },
  'stained-glass': { small: '1dejf714mj5rg', medium: '1mj05951t59jzr', large: '8a8sdz1bv9952' },
  town: { small: '1xkl86ffmczjp', medium: '1vkfu3fpi7nzt', large: 'eud4ql1k0rgz7' },
};

describe.each(PATTERNS)('%s', (pattern) => {
  it.each(PATTERN_SIZES)('gives the released pictures when %s', (size) => {
    expect(digestOf(pattern, size)).toBe(DIGESTS[pattern][size]);
  });
});

it('opens a stored game of a generated picture with every fill right', () => {
  expect(checkSave(begun)).toMatchObject({ options: { pattern: 'mandala' }, score: 31 });
});
