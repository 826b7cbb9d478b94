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
    .replace(/(?![\u3099\u309a])\p{M}|[\p{Cf}'’ʼـ]/gu, '')
    .normalize()
    .replace(/\p{P}/gu, ' ')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA))
    .replace(/./g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

const wordsOf = (text: string) => fold(text).split(/\s+/).filter(Boolean);

export const hasWords = (query: string): boolean => wordsOf(query).length > 0;

/** A plural in `s` or `es` matches its singular, and an Arabic word may have its article. */
const isWhole = (typed: string, word: string) =>
  [word, `${word}s`, `${word}es`, `ال${word}`].includes(typed);

/**
 * The items whose names hold every word of the query. Whole words lead, then the beginnings of
 * words, and then their insides. Each time, a match in the first name leads one in the others.
 */
export function search<Item>(
  items: readonly Item[],
  query: string,
  namesOf: (item: Item) => string[],
): Item[] {
  const typedWords = wordsOf(query);
  const ways: ((typed: string, word: string) => boolean)[] = [
    isWhole,
    (typed, word) => word.startsWith(typed),
    (typed, word) => isWhole(typed, word) || word.includes(typed),
  ];
  const rankOf = (item: Item) => {
    const names = namesOf(item).map(wordsOf);
    return ways
      .flatMap((fits) => [names[0]!, names.flat()].map((words) => ({ fits, words })))
      .findIndex(({ fits, words }) =>
        typedWords.every((typed) => words.some((word) => fits(typed, word))),
      );
  };
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
