import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../../src/core/random.js';
import { makeQuestions } from '../../../src/entries/color.js';
import { galleryPicture } from '../../../src/pictures/gallery/gallery.js';
import { usedColorCount } from '../../../src/pictures/model/picture.js';
import { layQuestions } from '../../../src/pictures/questions/lay-questions.js';
import { readQuestions } from '../../../src/pictures/questions/option.js';
import { answerKey } from '../../../src/pictures/questions/question.js';
import { anyPicture, pictureOf } from '../color/paintings.js';
import { gameError } from '../support/errors.js';
import { stripes } from '../support/stripes.js';

const PRESETS = ['add:5', 'add:20', 'subtract:1000', 'add-subtract:10/40', 'times:6,7', 'divide:2'];
const SEEDS = [...'0123456789'];
const SIGNS = {
  '+': (a, b) => a + b,
  '−': (a, b) => a - b,
  '×': (a, b) => a * b,
  '÷': (a, b) => a / b,
};

const textsOf = (preset, seed, count?) =>
  makeQuestions(preset, { seed, count }).map(({ question }) => question);
const countsOf = (items) =>
  [...new Set(items)].map((item) => items.filter((each) => each === item).length).sort();

describe('makeQuestions', () => {
  it.each(PRESETS)('gives %s true answers within its range', (preset) => {
    const most = /^(times|divide)/.test(preset) ? 70 : parseInt(preset.split(':')[1]);
    for (const { question, answer } of SEEDS.flatMap((seed) => makeQuestions(preset, { seed }))) {
      const [a, sign, b] = question.split(' ');
      expect(answer).toBe(String(SIGNS[sign](Number(a), Number(b))));
      expect(
        [a, b, answer].every((each) => each >= 1 && each <= most),
        question,
      ).toBe(true);
    }
  });

  it.each(SEEDS)('spreads evenly, and repeats only what has run out, with seed %s', (seed) => {
    const part = (preset, at) => textsOf(preset, seed).map((text) => text.split(' ')[at]);
    expect(countsOf(part('add-subtract:10', 1))).toEqual([10, 10]);
    expect(countsOf(part('divide:2,5,10', 2))).toEqual([6, 7, 7]);
    for (const preset of ['times:6,7', 'times:2,3,4,5,6,7,8,9,10/40', 'add:10/40'])
      expect(Math.max(...countsOf(textsOf(preset, seed))), preset).toBe(1);
    expect(countsOf(textsOf('divide:2', seed, 25))).toEqual([2, 2, 2, 2, 2, 3, 3, 3, 3, 3]);
  });

  it('refuses a bad count', () => {
    for (const count of [9, 41, 12.5, NaN])
      expect(() => makeQuestions('add:20', { count })).toThrow(gameError('question-count'));
  });
});

describe('layQuestions', () => {
  const anyList = fc
    .array(fc.constantFrom('yes', 'YES', 'no', '7', '٧', 'a', 'b'), { minLength: 1, maxLength: 40 })
    .map((answers) => readQuestions(answers.map((answer, at) => ({ question: `Q${at}`, answer }))));

  it('shares out every cell once, and never gives one answer two colors', () => {
    const pictures = fc.oneof(anyPicture, fc.constant(stripes(20, 20, 64)));
    const options = fc.oneof(fc.constantFrom(...PRESETS), anyList);
    const property = fc.property(pictures, options, fc.string(), (source, option, seed) => {
      const { picture, questions, questionAt } = layQuestions(source, option, seed);
      const wanted = [...source.cells.keys()].filter((cell) => source.cells[cell] >= 0);
      expect(questions.flatMap(({ cells }) => cells).sort((a, b) => a - b)).toEqual(wanted);
      const colors = new Map(questions.map(({ answer, color }) => [answerKey(answer), color]));
      for (const [index, { answer, color, cells }] of questions.entries()) {
        expect(colors.get(answerKey(answer))).toBe(color);
        expect(new Set(cells.map((cell) => picture.cells[cell]))).toEqual(new Set([color]));
        expect(new Set(cells.map((cell) => questionAt[cell]))).toEqual(new Set([index]));
      }
    });
    fc.assert(property, { numRuns: 80, seed: 1 });
  });

  it('keeps the colors of a picture that has few, and scatters each share', () => {
    const source = stripes(20, 20, 4);
    const { picture, questions } = layQuestions(source, 'add:20', 'a');
    expect(picture).toEqual(source);
    expect(questions).toMatchObject(makeQuestions('add:20', { seed: 'a' }));
    for (const { cells } of questions) expect(cells.at(-1) - cells[0]).toBeGreaterThan(200);
  });

  it('merges near shades before a small feature', () => {
    const palette = { 1: '#e11d48', 2: '#d01a40', 3: '#000000' };
    const twoAnswers = readQuestions([1, 2].map((answer) => ({ question: 'Q', answer })));
    const { picture } = layQuestions(pictureOf(['11111', '22232'], palette), twoAnswers, 'a');
    expect(picture.cells).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 2, 0]);
  });

  it('gives each version other questions on the same merged picture', () => {
    const versions = SEEDS.map((_, at) =>
      layQuestions(stripes(24, 24, 24), 'subtract:20', 'a', at),
    );
    expect(new Set(versions.map(({ picture }) => picture.cells.join())).size).toBe(1);
    expect(usedColorCount(versions[0].picture)).toBeLessThan(20);
    const lists = versions.map(({ questions }) => questions.map((each) => each.question).sort());
    expect(new Set(lists.map(String)).size).toBe(SEEDS.length);
  });

  it('is frozen, as saves and printed codes hold only the seed', () => {
    const quizzes = PRESETS.map((preset) => layQuestions(galleryPicture('parrot'), preset, 'a', 3));
    expect(fingerprint(JSON.stringify(quizzes.map(({ questions }) => questions)))).toBe(
      '1a0uiwo1xiy1s1',
    );
  });
});
