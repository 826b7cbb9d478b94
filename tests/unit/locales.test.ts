import { describe, expect, test } from 'vitest';
import { ENGLISH, NAME_TABLES } from '../../scripts/locales/english.js';
import { languages, readPack, TO_DO } from '../../scripts/locales/packs.js';
import { matchLanguage } from '../../src/i18n/locales.js';
import { formatMessage } from '../../src/i18n/messages.js';

const phrasesOf = (sections) =>
  new Map(
    Object.entries(sections).flatMap(([name, texts]) =>
      Object.entries(texts).map(([key, phrase]) => [`${name}: ${key}`, phrase]),
    ),
  );
const formsOf = (phrase) => (typeof phrase === 'string' ? { other: phrase } : phrase);
const placeholdersOf = (text) => [...new Set(text.match(/\{\w*\}?/g))].sort();

const english = phrasesOf(ENGLISH);

describe.each(languages)('the pack for %s', (lang) => {
  const { dir, ...sections } = readPack(lang);
  const phrases = phrasesOf(sections);

  test('has every text and no other, and a direction', () => {
    expect([...phrases.keys()].sort()).toEqual([...english.keys()].sort());
    expect([...phrases].filter(([, phrase]) => JSON.stringify(phrase).includes(TO_DO))).toEqual([]);
    expect(['ltr', 'rtl']).toContain(dir);
  });

  test('keeps each text’s placeholders and lines', () => {
    for (const [key, phrase] of phrases) {
      const [original, { other, ...forms }] = [formsOf(english.get(key)).other, formsOf(phrase)];
      expect.soft(placeholdersOf(other), key).toEqual(placeholdersOf(original));
      expect.soft(other.split('\n').length, key).toBe(original.split('\n').length);
      // A form such as “two days” may leave its number out.
      for (const form of Object.values(forms))
        expect
          .soft(placeholdersOf(original), key)
          .toEqual(expect.arrayContaining(placeholdersOf(form)));
    }
  });

  test('names every picture, and has only its language’s plural forms', () => {
    const { pluralCategories } = new Intl.PluralRules(lang).resolvedOptions();
    for (const [key, phrase] of phrases) {
      const forms = Object.keys(formsOf(phrase)).sort();
      if (NAME_TABLES.some((name) => key.endsWith(`: ${name}`)))
        expect.soft(forms, key).toEqual(Object.keys(english.get(key)).sort());
      else expect.soft(pluralCategories, key).toEqual(expect.arrayContaining(forms));
    }
  });
});

test('a language is found by its tag or the start of it', () => {
  const found = ['uk-UA', 'PT_br', 'pt-PT', 'ukr', ''].map((tag) =>
    matchLanguage(tag, ['uk', 'pt', 'pt-BR']),
  );
  expect(found).toEqual(['uk', 'pt-BR', 'pt', undefined, undefined]);
});

test('plurals, numbers and lists follow the language', () => {
  const phrase = { one: '{count} кільце', few: '{count} кільця', other: '{count} кілець' };
  expect([21, 3, 11].map((count) => formatMessage(phrase, { count }, 'uk'))).toEqual([
    '21 кільце',
    '3 кільця',
    '11 кілець',
  ]);
  const values = { size: 4.5, ways: ['a', 'b', 'c'] };
  expect(formatMessage('{size}: {ways}', values, 'de')).toBe('4,5: a, b und c');
  expect(formatMessage('{size}: {ways}', values)).toBe('4.5: a, b, c');
});
