import { expect, it } from 'vitest';
import {
  formatOwnQuestions,
  parseOwnQuestions,
} from '../../../src/pictures/questions/own-questions.js';
import { isRightAnswer } from '../../../src/pictures/questions/question.js';
import { gameError } from '../support/errors.js';

const pairsOf = (text) => parseOwnQuestions(text).map((each) => [each.question, each.answer]);

it.each([
  'dog = perro\ncat=gato',
  '\ufeff\r\ndog ＝ perro\r\n\r\ncat = gato\r\n',
  'Question\tAnswer\ndog\tperro\t\ncat\tgato',
  'Country\tCapital\ndog\tperro\ncat\tgato',
  'English,Spanish\ndog,perro\ncat,gato',
  'Wort;Bedeutung\ndog;perro\ncat;gato',
  'Frage;Antwort\ndog;perro\ncat;gato',
  '"dog","perro"\n"cat","gato"',
  'dog\t=\tperro\ncat =\tgato',
  '1. dog - perro\n2) cat – gato',
  '1.\tdog = perro\n2.\tcat = gato',
  '1\tdog\tperro\n2\tcat\tgato',
  '• dog: perro\n• cat: gato',
  'dog => perro\ncat => gato',
  'dog -> perro\ncat → gato',
  '| Question | Answer |\n| --- | --- |\n| dog | perro |\n| cat | gato |',
  'Answer,Question\nperro,dog\n,\ngato,cat',
  'No.\tQuestion\tAnswer\tRemarks\n1\tdog\tperro\n\tcat\tgato\tnew',
  'Question\tAnswer\n1. dog\tperro\n2. cat\tgato',
  'Pets in Spanish\n1. dog = perro\n2. cat = gato',
  'a) dog = perro\nb) cat = gato',
  '```csv\ndog,perro\ncat,gato\n```',
])('reads %j', (text) => {
  expect(pairsOf(text)).toEqual([
    ['dog', 'perro'],
    ['cat', 'gato'],
  ]);
});

it.each([
  ['2 + 2 = 4', '2 + 2', '4'],
  ['x = 3 + 4 = 7', 'x = 3 + 4', '7'],
  ['12 : 4 = 3', '12 : 4', '3'],
  ['- 3 + 5 = 2', '- 3 + 5', '2'],
  ['3 ? 2 = >', '3 ? 2', '>'],
  ['3 ? 3 = =', '3 ? 3', '='],
  ['3 ? 3\t=', '3 ? 3', '='],
  ['Solve 2x = 8\tx = 4', 'Solve 2x = 8', 'x = 4'],
  ['"Hello" in French\tbonjour', '"Hello" in French', 'bonjour'],
  ['"Two\nlines, ""quoted"""\tyes', 'Two lines, "quoted"', 'yes'],
  ['12" in feet\t1', '12" in feet', '1'],
  ['What is 2 + 2? 4', 'What is 2 + 2?', '4'],
  ['3 + _ = 7 = 4', '3 + _ = 7', '4'],
  ['3 + _\t7', '3 + _', '7'],
  ['Peru\0 = Lima\0', 'Peru', 'Lima'],
  ['country\tpaís', 'country', 'país'],
  ['capital\tcapital', 'capital', 'capital'],
  ['singular = plural', 'singular', 'plural'],
  ['Red, white, blue = 3', 'Red, white, blue', '3'],
])('reads %j, and writes it so that it reads the same', (text, question, answer) => {
  expect(pairsOf(text)).toEqual([[question, answer]]);
  expect(pairsOf(formatOwnQuestions([{ question, answer }]))).toEqual([[question, answer]]);
});

it.each([
  'because\ncat\nécole',
  'because, cat, école.',
  'because cat école',
  '1. because\n2. cat\n3. école',
  'because,\ncat, école',
  'because\tcat\técole',
  '\uf0b7\tbecause\n\uf0b7\tcat\n\uf0b7\técole',
  '◦ because\n◦ cat\n◦ école',
  '1.because\n2.cat\n3.école',
  'because\n2. cat\n3. école',
  'Spelling list\nbecause\ncat\nécole',
  'Week 3\n\nbecause\ncat\nécole',
  'To learn:\nbecause\ncat\nécole',
  'Our new words\n• because\n• cat\n• école',
])('asks for the spelling of the bare words %j', (text) => {
  expect(pairsOf(text)).toEqual([
    ['b_c_u_e (a e s)', 'because'],
    ['c_t (a)', 'cat'],
    ['é_o_e (c l)', 'école'],
  ]);
});

it.each(['because\nice cream\ncat', 'spelling\nwords\nquestion', 'I\na\nthe'])(
  'keeps each word of %j, and writes the list as its words',
  (text) => expect(formatOwnQuestions(parseOwnQuestions(text))).toBe(text),
);

it.each([
  ['2 + 2 = 4\n3 + __ = 7', 2],
  ['6 × 7 = ?', 1],
  ['Answer,Question\n3,Red, white and blue', 2],
  ['dog = perro\n\ncat', 3],
  ['dog =\ncat = gato', 1],
  ['6 × 7\n6 × 8', 1],
  ['"two\nlines"\tyes\na\tb\tc', 3],
])('names the faulty line of %j', (text, line) => {
  expect(() => parseOwnQuestions(text)).toThrow(`Line ${line} needs a question and its answer`);
});

it('refuses no questions, too many, and a text that is far too long', () => {
  expect(() => parseOwnQuestions(' \n')).toThrow(gameError('question-count'));
  expect(() => parseOwnQuestions('a = b\n'.repeat(41))).toThrow('Use 1 to 40 questions, not 41.');
  expect(() => parseOwnQuestions('"'.repeat(1e6))).toThrow(gameError('too-long'));
});

it.each([
  ['Number sentence,Total\n2 + 2,4\n3 + 3,6', '2 + 2'],
  ['Event\tYear\nHastings\t1066\nWaterloo\t1815', 'Hastings'],
  ['Front;Back\nWho barks?;dog\nWho purrs?;cat', 'Who barks?'],
  ['العملية\tالنتيجة\n٢ + ٢\t٤\n٣ + ٣\t٦', '٢ + ٢'],
  ['Problem,Solution\ndog,perro\ncat,gato', 'dog'],
  ['dog,perro\ncat,gato\nten,10', 'dog'],
  ['Capital of Peru,Lima\n2 + 2,4\n3 + 3,6', 'Capital of Peru'],
  ['Salt: NaCl\nWater: H2O\nMethane: CH4', 'Salt'],
  ['Peru = Lima\n2 + 2 = 4\n3 + 3 = 6', 'Peru'],
])('tells titles from a question in %j', (text, first) => {
  expect(pairsOf(text)[0][0]).toBe(first);
});

it.each([
  '١. قطة = cat\n٢. كلب = dog',
  '١- قطة = cat\n٢- كلب = dog',
  '\u200f1) قطة = cat\u200e\n\u200f2) كلب = dog',
  'قطة، cat\nكلب، dog',
  '١\tقطة\tcat\n٢\tكلب\tdog',
])('reads the Arabic list %j', (text) => {
  expect(pairsOf(text)).toEqual([
    ['قطة', 'cat'],
    ['كلب', 'dog'],
  ]);
});

it('asks for the answer to a sum with a gap in Arabic digits', () => {
  expect(() => parseOwnQuestions('٣ + ؟ = ٧')).toThrow(/line 1/i);
});

it.each([
  ['١٬٠٠٠', '1000'],
  ['0.5', '٠،٥'],
  ['كتـــاب', 'كتاب'],
])('takes the answer %j as %j', (answer, typed) => {
  expect(isRightAnswer({ question: '?', answer }, typed)).toBe(true);
});
