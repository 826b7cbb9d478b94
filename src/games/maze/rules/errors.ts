import { errorsFrom } from '../../../core/errors.js';

export const mazeErrors = {
  'bad-size': '“{value}” is not a maze size. Use 2 to {limit} cells a side, such as 10 or 30x20.',
  'bad-rings': '“{value}” is not a size for a circle. Use 2 to {limit} rings.',
  'division-needs-squares':
    'Recursive division works only on squares. For this shape use kruskal, prim or wilson.',
  'bridges-need-squares': 'Bridges work only on squares.',
  'bad-loops': '“{value}” is not a share of dead ends to open. Use a whole number from 0 to 100.',
  'bad-outline': 'This is no outline. Use a picture, or one of: {allowed}.',
  'outline-too-small':
    'At this size the outline holds {count} joined cells, and a maze needs {least}. Choose a larger size or a fuller picture.',
  'bad-reveal':
    '“{value}” is no picture for a maze. Use a gallery id such as fox, a packed picture, or a word as in word:Anna.',
  'reveal-needs-squares': 'A maze can paint a picture only on squares.',
  'reveal-conflict': 'A maze that paints a picture cannot have {option}.',
  'reveal-too-small': 'This picture needs a maze of at least {size} cells.',
  'no-word': 'Type the word that the maze is to paint.',
  'reveal-scattered':
    'The pieces of this picture are too scattered for one path. Choose a fuller picture.',
  'bad-word': 'A maze cannot write “{letter}”. Use Latin or Cyrillic letters and digits.',
  'word-too-long': 'This word has {count} letters. The limit is {limit}.',
  'bad-cell': 'This maze has no cell {value}. Its cells are 0 to {last}.',
  'bad-maze': 'This is not a maze that generateMaze made.',
  'bad-count': 'A set has 1 to {limit} mazes.',
  'too-few-mazes':
    'This size has too few different mazes (about {count}). Ask for fewer, or larger ones.',
};

export const mazeError = errorsFrom(mazeErrors);
