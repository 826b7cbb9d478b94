import { describe, expect, it } from 'vitest';
import { fromBase64Url } from '../../../src/core/base64.js';
import { parseQuestions, readQuestions } from '../../../src/pictures/questions/option.js';
import { isRightAnswer } from '../../../src/pictures/questions/question.js';
import { gameError } from '../support/errors.js';

describe('a preset', () => {
  it.each([
    [' Add:20 ', 'add:20'],
    ['add-subtract:010/20', 'add-subtract:10'],
    ['TIMES: 7, 6, 7,', 'times:6,7'],
    ['times:6 7', 'times:6,7'],
    ['divide:2,12 ×12 / 40', 'divide:2,12x12/40'],
  ])('spells %s as %s', (typed, standard) => expect(readQuestions(typed)).toBe(standard));

  it.each([
    ['plus:20', 'bad-questions'],
    ['add:10,20', 'bad-questions'],
    [{}, 'bad-questions'],
    ['add:1001', 'question-range'],
    ['times:13', 'question-tables'],
    ['times:,', 'question-tables'],
    ['times:6x11', 'question-tables'],
    ['add:20/41', 'question-count'],
    [[], 'question-count'],
    [[{ question: 'Why?' }], 'question-line'],
    [[null], 'question-line'],
    [[{ question: 'Why?', answer: 'a'.repeat(41) }], 'question-too-long'],
  ])('refuses %j', (value, code) => expect(() => readQuestions(value)).toThrow(gameError(code)));
});

describe('a list', () => {
  const list = [
    { question: 'Capital of France', answer: 'Paris' },
    { question: '٦ × ٧ 🙂', answer: '٤٢' },
  ];
  const packed = readQuestions(list);

  it('comes back whole from text that does not show it', () => {
    expect(parseQuestions(packed)).toEqual({ kind: 'own', list });
    expect(readQuestions(packed)).toBe(packed);
    expect(packed).toMatch(/^q1_[\w-]+$/);
    expect(new TextDecoder().decode(fromBase64Url(packed.slice(7)))).not.toContain('Paris');
  });

  it('is refused wherever it is cut', () => {
    for (let end = 3; end < packed.length; end++)
      expect(() => readQuestions(packed.slice(0, end))).toThrow(gameError('bad-packed-questions'));
  });
});

it.each([
  ['42', [' 42 ', '٤٢', '۴۲', '४२', '４２', '𝟜𝟚', '042', '\u200f42'], ['24', '4.2', '4 2', '420']],
  ['0', ['00', '০'], ['', '-']],
  ['-3', ['−3', '– 3'], ['3']],
  ['0.5', ['0,5', '٠٫٥'], ['5', '05']],
  ['1,250', ['1250', '١٢٥٠', '1 250'], ['125', '12.50']],
  ['1000', ['1,000', '1.000', '1\u202f000'], ['10,00', '1']],
  ['3.142', ['3,142'], ['3142']],
  ['1/2', ['½', '1 / 2'], ['12']],
  ['Café', ['CAFE\u0301', 'café.'], ['cafe']],
  ['New York', ['new\u00a0 york'], ['newyork']],
  ['don’t', ["DON'T"], ['dont']],
  ['İzmir', ['izmir', 'İZMİR'], ['izmr']],
  ['οδός', ['ΟΔΌΣ'], ['οδο']],
])('the answer %s is right as %j and wrong as %j', (answer, right, wrong) => {
  const isRight = (text) => isRightAnswer({ question: '', answer }, text);
  expect([...right, ...wrong].filter(isRight)).toEqual(right);
});
