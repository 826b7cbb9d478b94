/**
 * The lower right quarters of small flowers, in the colors a, b and c. So near the center, cells
 * are too coarse for computed petals. They are listed by radius.
 */
export const CENTERS: Record<number, string[][]> = {
  2: [
    ['cca', 'caa', 'aa.'],
    ['cca', 'cca', 'aa.'],
  ],
  3: [
    ['ccba', 'cbba', 'bbaa', 'aaa.'],
    ['ccba', 'cbaa', 'baa.', 'aa..'],
    ['ccaa', 'cbb.', 'abb.', 'a...'],
  ],
  4: [
    ['ccbba', 'cbbaa', 'bbaa.', 'baaa.', 'aa...'],
    ['ccbaa', 'cbba.', 'bbaa.', 'aaaa.', 'a....'],
    ['ccbaa', 'ccbaa', 'bbba.', 'aaaa.', 'aa...'],
  ],
  5: [
    ['ccbaaa', 'ccbaa.', 'bbaa..', 'aaaaa.', 'aa.aa.', 'a.....'],
    ['ccabba', 'caabaa', 'aabaa.', 'bbaaa.', 'baaa..', 'aa....'],
    ['ccaaaa', 'ccaaa.', 'aabbb.', 'aabbb.', 'aabbb.', 'a.....'],
  ],
};
