import { questionErrors } from '../questions/errors.js';

export const questionFormMessages = {
  ...questionErrors,
  questions: 'Questions',
  'ask-none': 'None',
  'ask-add': 'Adding',
  'ask-subtract': 'Subtracting',
  'ask-add-subtract': 'Adding and subtracting',
  'ask-times': 'Times tables',
  'ask-divide': 'Division',
  'ask-own': 'Your own',
  numbersUpTo: 'Numbers up to',
  tables: 'Tables',
  tablesUpTo: 'Each table up to',
  chooseTables: 'Choose one table or more.',
  questionCount: 'How many: {count}',
  ownQuestions: 'Type or paste your list',
  ownQuestionsHint:
    'Write “question = answer” on each line, or paste two columns from a spreadsheet. ' +
    'A list of words alone becomes a spelling test.',
  ownQuestionsRead: 'Questions: {count}. The first is “{question}”, with the answer “{answer}”.',
};

export type QuestionFormMessages = typeof questionFormMessages;
