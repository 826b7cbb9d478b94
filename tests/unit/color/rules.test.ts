import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MODES } from '../../../src/games/color/rules/choices.js';
import { rules as colorRules } from '../../../src/games/color/rules/rules.js';
import { stripes } from '../support/stripes.js';
import { anyPicture, paintingOf, pictureOf } from './paintings.js';

const FLAG = pictureOf(['112', '.22', '1.3']);
const filledOf = (session) => [...session.state.filled];

describe('guided mode', () => {
  it('scores a point for each right cell and ends with the last', () => {
    const session = paintingOf(FLAG);
    FLAG.cells.forEach((color, cell) => color >= 0 && session.act([cell, color]));
    expect([session.outcome, session.score]).toEqual(['solved', 7]);
  });

  it('keeps a wrong fill on the board and the cell still to do', () => {
    const session = paintingOf(FLAG);
    session.act([0, 1]);
    expect(session.state).toMatchObject({
      remaining: 7,
      wrongFills: 1,
      remainingByColor: [3, 3, 1],
    });
    expect([filledOf(session)[0], session.score]).toEqual([1, 0]);
  });

  it('counts a wrong fill once, whether it is undone or redone', () => {
    const session = paintingOf(FLAG);
    for (const action of [[0, 0], [1, 0], [2, 0], 'undo', 'redo', 'undo']) session.act(action);
    expect(session.score).toBe(1);
  });

  it.each([
    ['a blank cell', [3, 0]],
    ['a cell off the board', [9, 0]],
    ['a color off the palette', [1, 3]],
    ['the same fill again', [0, 0]],
    ['a wrong color on a finished cell', [0, 1]],
  ])('refuses %s', (_, move) => {
    const session = paintingOf(FLAG);
    session.act([0, 0]);
    expect([session.act(move), session.score]).toEqual([false, 1]);
  });

  it('fills an area through sides only, as one step to undo', () => {
    const session = paintingOf(pictureOf(['112', '212', '121']));
    session.act([0, 0, 1]);
    expect(filledOf(session)).toEqual([0, 0, -1, -1, 0, -1, -1, -1, -1]);
    session.act('undo');
    expect(session.state.remaining).toBe(9);
  });

  it('spoils one cell, not its area, with a wrong color', () => {
    const session = paintingOf(FLAG);
    session.act([0, 2, 1]);
    expect(filledOf(session).slice(0, 2)).toEqual([2, -1]);
  });
});

describe('the other modes', () => {
  it('auto takes only the right color', () => {
    const session = paintingOf(FLAG, 'auto');
    expect([session.act([0, 1]), session.act([0, 0])]).toEqual([false, true]);
  });

  it('free takes any color, repaints, and ends when every cell has one', () => {
    const session = paintingOf(FLAG, 'free');
    session.act([0, 0]);
    FLAG.cells.forEach((_, cell) => session.act([cell, 2]));
    expect([session.outcome, filledOf(session)[0], session.state.wrongFills]).toEqual([
      'solved',
      2,
      0,
    ]);
  });

  it('free has a variant of its own', () => {
    expect(MODES.map((mode) => colorRules.variant({ id: 'owl', mode }))).toEqual([
      'owl',
      'owl',
      'owl/free',
    ]);
  });
});

describe('any play', () => {
  const fill = fc.tuple(fc.nat(48), fc.nat(2));
  const action = fc.oneof(
    fill,
    fill.map((move) => [...move, 1]),
    fc.constantFrom('undo', 'redo'),
  );
  const plays = [
    anyPicture,
    fc.constantFrom(...MODES),
    fc.array(action, { maxLength: 80, size: 'max' }),
  ];

  it('keeps counts that agree with the board', () => {
    const property = fc.property(...plays, (picture, mode, actions) => {
      const session = paintingOf(picture, mode);
      for (const each of actions) session.act(each);
      const { filled, remaining, remainingByColor } = session.state;
      const open = picture.cells.filter(
        (color, cell) =>
          color >= 0 && (mode === 'free' ? filled[cell] < 0 : filled[cell] !== color),
      );
      expect(remaining).toBe(open.length);
      expect(remainingByColor).toEqual(
        [0, 1, 2].map((color) => open.filter((each) => each === color).length),
      );
      expect(picture.cells.some((color, cell) => color < 0 && filled[cell] >= 0)).toBe(false);
      expect(session.score).toBeGreaterThanOrEqual(0);
    });
    fc.assert(property);
  });

  it('can be undone to an empty board and redone again', () => {
    const property = fc.property(...plays, (picture, mode, actions) => {
      const session = paintingOf(picture, mode);
      for (const each of actions) session.act(each);
      fc.pre(!session.outcome);
      const before = filledOf(session);
      let count = 0;
      while (session.act('undo')) count++;
      expect(new Set(filledOf(session))).toEqual(new Set([-1]));
      while (count--) session.act('redo');
      expect(filledOf(session)).toEqual(before);
    });
    fc.assert(property);
  });
});

it('recoloring an area takes no room for each of its cells, and undoes exactly', () => {
  const picture = stripes(40, 40, 3);
  picture.cells = picture.cells.map((_, cell) => (cell === 0 ? 1 : 0));
  const painting = colorRules.start({ id: 'own-test', mode: 'free', picture });
  const apply = (move) => colorRules.apply(painting, move, { atMs: 0, isRedo: false });
  apply([77, 2]);
  const before = [...painting.filled];
  for (let move = 0; move < 50; move++) apply([1 + move, move % 2, 1]);

  const areas = painting.strokes.slice(1);
  expect(new Set(areas.map(({ cells }) => cells)).size).toBe(1);
  expect(Math.max(...areas.map(({ before }) => before.length))).toBeLessThanOrEqual(6);
  for (let move = 0; move < 50; move++) colorRules.revert(painting);
  expect([[...painting.filled], painting.remaining]).toEqual([before, 1599]);
});
