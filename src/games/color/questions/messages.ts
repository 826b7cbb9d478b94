export const questionMessages = {
  questionPlace: 'Question {number} of {total}',
  answer: 'Answer',
  checkAnswer: 'Check',
  skip: 'Skip',
  wholeWord: 'The whole word',
  numberPad: 'Number pad',
  erase: 'Erase',
  gap: 'blank',
  rightAnswer: '“{answer}” is right!',
  wrongAnswer: 'Not right. Try again.',
  typeFirst: 'Type an answer first.',
  changeFirst: 'You have just tried that answer.',
  lastQuestion: 'This is the last question.',
  answerToFill: 'Each right answer colors part of the picture.',
  answered: '{count}/{total}',
  wrongAnswers: 'Wrong answers',
  withQuestions: 'Color by answering questions',
  questionsHint: 'Type the answer, and press Enter. Up and Down go to other questions.',
  questionsHelp:
    'Answer a question, and the cells with a dot get their color. ' +
    'After a wrong answer you can try again. A question that you skip comes back later.',
  questionsKeys:
    'Enter: check the answer\n' + 'Down, Up: go to the next or the previous open question',
  questionsStars:
    'Three stars allow a wrong answer for every ten questions, and two stars one for every three.',
};
