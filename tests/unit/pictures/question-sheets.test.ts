import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { fillIn } from '../../../src/core/errors.js';
import { svgText } from '../../../src/core/svg.js';
import { puzzlesOf } from '../../../src/games/color/puzzles.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';
import { pictureMessages } from '../../../src/pictures/messages.js';
import { coarsened, lettered, letterOf } from '../../../src/pictures/print/lettering.js';
import { pictureToSvg } from '../../../src/pictures/print/picture-svg.js';
import { QuestionSheets } from '../../../src/pictures/print/question-sheets.js';
import { layQuestions } from '../../../src/pictures/questions/lay-questions.js';
import { makeQuestions } from '../../../src/pictures/questions/make-questions.js';
import { readQuestions } from '../../../src/pictures/questions/option.js';
import { pictureOf } from '../color/paintings.js';
import { gameError } from '../support/errors.js';

const PARROT = galleryPicture('parrot');
const PICTURES = ['parrot', 'tulip', 'rainbow', 'valley'].map(galleryPicture);
const OPTIONS = { questions: 'times:6,7', seed: 'monday' };
const text = (key, values = {}) => fillIn(pictureMessages[key], values);

function pagesOf({ paper = 'a4', ...choices }) {
  const sheets = new QuestionSheets({
    picture: PARROT,
    options: OPTIONS,
    printing: {},
    text,
    ...choices,
  });
  return sheets.pages({ title: 'Title', paper, firstNumber: 1, isPack: false });
}

/** Each text of a drawing, with its size on the paper. */
function textsOf({ tag, attributes, children }, scale = 1, size = 0) {
  scale *= Number(/scale\((.*)\)/.exec(attributes.transform)?.[1] ?? 1);
  size = attributes['font-size'] ?? size;
  if (tag !== 'text') return children.flatMap((child) => textsOf(child, scale, size));
  return {
    words: children.join(''),
    mm: size * scale,
    isCell: !('font-size' in attributes),
    ...attributes,
  };
}
const wordsOf = (drawing) => textsOf(drawing).flatMap(({ words, isCell }) => (isCell ? [] : words));
const cellsOf = (drawing) =>
  textsOf(drawing)
    .filter(({ isCell }) => isCell)
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(({ words }) => words);
const listOf = (length, make) => readQuestions(Array.from({ length }, (_, index) => make(index)));

/** Does a sheet as a pupil would, by what is printed alone, and gives the color of each cell. */
function colorsOnPaper(drawing) {
  const words = wordsOf(drawing);
  const fills = svgText(drawing).matchAll(/fill="(#\w{6})"|font-weight="bold">(\d+)</g);
  const key = new Map();
  let swatch;
  for (const [, color, answer] of fills) {
    if (color) swatch = color;
    else key.set(Number(answer), key.has(Number(answer)) ? 'twice' : swatch);
  }
  return cellsOf(drawing).map((letter) => {
    const [a, b] = words[words.indexOf(letter) + 1].match(/\d+/g);
    return key.get(a * b);
  });
}

describe('a sheet of questions', () => {
  it.each([10, 20, 40])('gives the picture of the screen to whoever answers its %i', (count) => {
    const options = { ...OPTIONS, questions: `times:6,7/${count}` };
    const { cells, palette } = layQuestions(PARROT, options.questions, options.seed).picture;
    const [page] = pagesOf({ options, printing: { coarse: 'off' } }).puzzles;
    expect(colorsOnPaper(page())).toEqual([...cells].flatMap((at) => palette[at]?.color ?? []));
  });

  it('is one page in type that a child can read, for any preset', () => {
    const property = fc.property(
      fc.constantFrom(...PICTURES),
      fc.constantFrom('add:5', 'add-subtract:1000', 'times:6,7x12', 'divide:2,5,10'),
      fc.integer({ min: 10, max: 40 }),
      fc.constantFrom('a4', 'letter', 'a4 landscape', 'letter book'),
      (picture, preset, count, paper) => {
        const options = { ...OPTIONS, questions: `${preset}/${count}` };
        const { puzzles } = pagesOf({ picture, options, paper });
        expect(puzzles).toHaveLength(1);
        expect(Math.min(...textsOf(puzzles[0]()).map(({ mm }) => mm))).toBeGreaterThan(3.1);
      },
    );
    fc.assert(property, { numRuns: 15, seed: 1 });
  });

  it('has no sign of arithmetic in its key, and tells namesakes apart in words', () => {
    const picture = pictureOf(['1111222233333'], { 1: '#2e8b2e', 2: '#e11d48', 3: '#4cc24c' });
    const options = { questions: listOf(3, (at) => ({ question: `Q${at}?`, answer: `a${at}` })) };
    const words = wordsOf(pagesOf({ picture, options }).puzzles[0]());
    expect(words).toEqual(expect.arrayContaining(['green (darker)', 'red', 'green (lighter)']));
    expect(words.join()).not.toMatch(/[×/=]/);
  });

  it('keeps the longest list whole and within the margins, on pages after the picture', async () => {
    const make = (at) => ({
      question: `q${at} ${'Wide WORDS '.repeat(10)}`,
      answer: `${at}`.padEnd(40, 'M'),
    });
    const { puzzles } = pagesOf({ options: { questions: listOf(40, make) } });
    expect(
      puzzles
        .flatMap((page) => wordsOf(page()))
        .join()
        .match(/q\d+/g),
    ).toHaveLength(40);
    for (const page of puzzles) {
      const drawn = sharp(Buffer.from(svgText(page()))).flatten({ background: '#fff' });
      const whole = await drawn.metadata();
      const { info } = await sharp(await drawn.toBuffer())
        .trim()
        .toBuffer({ resolveWithObject: true });
      expect((info.width - info.trimOffsetLeft) / whole.width).toBeLessThan(0.95);
      expect((info.height - info.trimOffsetTop) / whole.height).toBeLessThan(0.97);
    }
  });

  it('has its title at the right in Arabic, and the name line at the left', () => {
    const arabic = (key, values) => (key === 'nameLine' ? 'الاسم' : text(key, values));
    const placesOf = (choices) =>
      textsOf(pagesOf(choices).puzzles[0]())
        .slice(0, 2)
        .map(({ x = 0 }) => x);
    expect(placesOf({})).toEqual([0, 186]);
    expect(placesOf({ text: arabic })).toEqual([186, 0]);
  });

  it('puts no equals sign at the far end from a line on the left', () => {
    const questions = listOf(2, (at) => ({ question: ['12 − 5', 'قطة'][at], answer: at }));
    expect(wordsOf(pagesOf({ options: { questions } }).puzzles[0]())).toContain('12 − 5');
  });

  it('has in its key of versions only the questions that a tiny picture asks', () => {
    const picture = pictureOf(['1122'], { 1: '#2e8b2e', 2: '#e11d48' });
    const { puzzles, answers } = pagesOf({ picture, printing: { versions: '2' } });
    const productsOn = (page) =>
      [
        ...wordsOf(page())
          .join()
          .matchAll(/(\d+) × (\d+)/g),
      ].map(([, a, b]) => a * b);
    const numbers = wordsOf(answers[0]()).map(Number).filter(Boolean);
    const rows = puzzles.flatMap((page, index) => [index + 1, ...productsOn(page)]);
    expect(numbers.sort()).toEqual(rows.sort());
  });

  it('previews neither a mystery nor the answers of a game in play', () => {
    const { puzzles, answers } = pagesOf({ isMystery: true, isInPlay: true });
    expect(new Set(cellsOf(puzzles[0]('preview')))).toEqual(new Set('?'));
    const hidden = (use) => wordsOf(answers[0](use)).filter((words) => words === '?').length;
    expect([hidden('preview'), hidden('paper')]).toEqual([20, 0]);
    expect(cellsOf(answers[0]('paper'))).toEqual(cellsOf(puzzles[0]('paper')));
  });
});

it('a coarser grid has cells for every question', () => {
  const property = fc.property(
    fc.constantFrom(...PICTURES),
    fc.integer({ min: 50, max: 99 }),
    fc.string(),
    (picture, percent, seed) => {
      const { grid } = coarsened(
        lettered(layQuestions(picture, 'add:100/40', seed)),
        percent / 100,
      );
      expect(new Set(Array.from(grid.cells).filter((each) => each >= 0)).size).toBe(40);
    },
  );
  fc.assert(property, { numRuns: 15, seed: 1 });
});

describe('versions', () => {
  const { puzzles, answers } = pagesOf({
    picture: galleryPicture('tulip'),
    printing: { versions: '25' },
  });
  const questionsOf = (version) => {
    const [{ questions, seed, ...rest }] = puzzlesOf({ options: OPTIONS }, version);
    return makeQuestions(questions, { seed, version: Number(rest.version) });
  };

  it('are numbered sheets of one picture, each with the questions of that homework', () => {
    const drawings = puzzles.map((page) => page());
    for (const [index, drawing] of drawings.entries()) {
      const words = wordsOf(drawing);
      expect(words[0]).toBe(`Title · Version ${index + 1}`);
      expect(questionsOf(index + 1).map((_, at) => words[words.indexOf(letterOf(at)) + 1])).toEqual(
        questionsOf(index + 1).map(({ question }) => `${question} =`),
      );
    }
    expect(new Set(drawings.map((each) => wordsOf(each).slice(1).join())).size).toBe(25);
    expect(new Set(drawings.map((each) => colorsOnPaper(each).join())).size).toBe(1);
  });

  it('all have the cells of the first, however long their keys are', () => {
    const options = { questions: 'add-subtract:1000/40', seed: 'a' };
    const { puzzles } = pagesOf({ options, paper: 'letter', printing: { versions: '25' } });
    const texts = puzzles.map((page) => textsOf(page()));
    expect(new Set(texts.map((each) => each.find(({ isCell }) => isCell).mm)).size).toBe(1);
    expect(Math.min(...texts.flat().map(({ mm }) => mm))).toBeGreaterThan(3.1);
  });

  it('of ten words have their answers in one table', () => {
    const options = {
      questions: listOf(10, (at) => ({ question: at, answer: `beautiful${at}${at}` })),
    };
    const { answers } = pagesOf({ options, printing: { versions: '25' } });
    expect(answers).toHaveLength(1);
    expect(wordsOf(answers[0]()).filter((words) => words === '25')).toHaveLength(1);
  });

  it('have one page of answers for all', () => {
    expect(answers).toHaveLength(1);
    const rows = puzzles.map((_, at) => [
      at + 1,
      ...questionsOf(at + 1).map(({ answer }) => answer),
    ]);
    expect(wordsOf(answers[0]()).join()).toContain(rows.join());
  });
});

describe('pictureToSvg with questions', () => {
  it('is the same for the same seed, and takes a released label for its preset', () => {
    const svg = pictureToSvg(PARROT, { questions: 'add-subtract:20', seed: 'a' });
    expect(pictureToSvg(PARROT, { labels: 'sums-20', seed: 'a' })).toBe(svg);
    expect(pictureToSvg(PARROT, { labels: 'sums-20', seed: 'b' })).not.toBe(svg);
    expect(svg.match(/ =</g)).toHaveLength(20);
  });

  it('keeps markup in a list as text', async () => {
    const svg = pictureToSvg(PARROT, { questions: [{ question: '<b>1 & 2', answer: '</svg>' }] });
    expect(svg).toContain('&#60;b&#62;1 &#38; 2');
    await expect(sharp(Buffer.from(svg)).toBuffer()).resolves.toBeDefined();
  });

  it('refuses what names no questions', () => {
    expect(() => pictureToSvg(PARROT, { questions: 'hard' })).toThrow(gameError('bad-questions'));
  });
});
