import { errorsFrom } from '../../core/errors.js';

export const questionErrors = {
  'bad-questions': '“{value}” names no questions. Write them like one of these: {allowed}.',
  'question-range': 'The largest number must be from {least} to {limit}, not {value}.',
  'question-tables': 'Choose tables from 1 to {limit}, which go up to ×10 or ×12.',
  'question-count': 'Use {least} to {limit} questions, not {count}.',
  'question-line': 'Line {line} needs a question and its answer, as in “2 + 2 = 4”: “{text}”.',
  'question-too-long':
    'Line {line} is too long. A question can have {limit} characters, and an answer {answerLimit}.',
  'bad-packed-questions': 'These questions are cut short or altered. Ask for them again.',
  'bad-version': 'The version must be a whole number from 0 to {limit}, not “{value}”.',
};

export const questionError = errorsFrom(questionErrors);
