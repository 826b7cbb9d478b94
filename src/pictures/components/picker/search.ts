const KATAKANA_TO_HIRAGANA = 0x60;

/** Letters that Unicode does not take apart, as people type them in a hurry. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  ı: 'i',
  ґ: 'г',
  ة: 'ه',
  ى: 'ي',
};

/** Drops what a searcher may write differently: case, accents, width, punctuation and the kind of kana. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’ʼـ]/gu, '')
    .replace(/\p{P}/gu, ' ')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA))
    .replace(/./g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/**
 * The items whose names hold every word of the query. Those that begin a word of their first name
 * with it lead, then those that have it inside one, and then those found by another name.
 */
export function search<Item>(
  items: readonly Item[],
  query: string,
  namesOf: (item: Item) => string[],
): Item[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  const ranks: Item[][] = [[], [], []];
  for (const item of items) {
    const names = namesOf(item).map(fold);
    const places = [
      (word: string) => ` ${names[0]}`.includes(` ${word}`),
      (word: string) => names[0]!.includes(word),
      (word: string) => names.some((name) => name.includes(word)),
    ];
    ranks[places.findIndex((hasWord) => words.every(hasWord))]?.push(item);
  }
  return ranks.flat();
}
