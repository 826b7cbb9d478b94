import { describe, expect, it } from 'vitest';
import { parseOptionsOrThrow } from '../../../src/core/options.js';
import { packRun, unpackRun } from '../../../src/core/pack-run.js';
import { meta } from '../../../src/games/color/meta.js';
import { colorParsers, puzzleOf } from '../../../src/games/color/rules/options.js';
import { rules } from '../../../src/games/color/rules/rules.js';
import { withPicture } from '../../../src/pictures/picture-id.js';
import { isDailyOn } from '../../../src/player/daily.js';
import { checkMutatedSaves, restoreSession, startSession } from '../support/sessions.js';
import { stripes } from '../support/stripes.js';

const OPTIONS = { questions: 'add:20/10', seed: 'a', version: '2' };
const start = () => startSession(rules, puzzleOf('own-1', stripes(6, 5, 3), OPTIONS)).session;

describe('a game with questions', () => {
  it('is filled by right answers and by nothing else', () => {
    const session = start();
    const { cells, color } = session.state.quiz.questions[3];
    expect(
      [
        [cells[0], color],
        [10, 'right'],
      ].some((move) => session.act(move)),
    ).toBe(false);
    session.act([3, 'wrong']);
    expect(session.state.remaining).toBe(30);
    session.act([3, 'right']);
    const { filled } = session.state;
    expect([...filled.keys()].filter((cell) => filled[cell] === color)).toEqual(cells);
    expect(['undo', [3, 'wrong'], [3, 'right']].some((move) => session.act(move))).toBe(false);
    expect([session.score, rules.progress(session.state)]).toEqual([0, 10]);
  });

  it.each([
    [1, 3],
    [3, 2],
    [4, 1],
  ])(
    'with %i wrong answers to one question has %i stars, also from a link',
    async (times, stars) => {
      const session = start();
      for (let count = 0; count < times; count++) session.act([0, 'wrong']);
      for (let index = 0; index < 10; index++) session.act([index, 'right']);
      const { session: copy } = restoreSession(
        rules,
        await unpackRun(await packRun(session), [rules]),
      );
      expect(rules.wrongAnswers(copy.state)).toEqual([
        [copy.state.quiz.questions[0].question, times],
      ]);
      expect(copy.result('', 0)).toMatchObject({
        outcome: 'solved',
        score: 9,
        bestScore: 10,
        earnedStars: stars,
        variant: 'own-1/add:20/10',
        options: { picture: 'own-1', mode: 'guided', ...OPTIONS },
      });
    },
  );

  it('has a save that, when mutated, is refused or opens as a sound game', () => {
    const session = start();
    for (const verdict of ['wrong', 'right']) session.act([1, verdict]);
    checkMutatedSaves(rules, session.save(), ({ state }) => {
      expect(state.filled.filter((color) => color >= 0)).toHaveLength(
        state.total - state.remaining,
      );
    });
  });

  it('is no daily', () => {
    const daily = meta.daily.optionsOn('2027-01-05');
    expect(isDailyOn(meta, daily, '2027-01-05')).toBe(true);
    expect(isDailyOn(meta, { ...daily, questions: 'add:20' }, '2027-01-05')).toBe(false);
  });

  it('keeps its questions when its picture is packed for a link', () => {
    const options = { pattern: 'quilt', size: 'small', ...OPTIONS };
    expect(withPicture(options, 'p1_x')).toEqual({ picture: 'p1_x', ...OPTIONS });
  });
});

it.each([
  [
    { labels: 'Sums-10', seed: 7 },
    { questions: 'add-subtract:10', seed: '7' },
  ],
  [
    { labels: 'times', mode: 'auto' },
    { questions: 'times:2,3,4,5,6,7,8,9,10', mode: 'guided' },
  ],
  [{ labels: 'times', questions: 'add:20', version: 0 }, { questions: 'add:20' }],
  [{ labels: 'letters', questions: 'add:20' }, { questions: 'add:20' }],
  [{ labels: 'letters', seed: 'a', version: 2 }, { labels: 'letters' }],
])('the options %j mean %j', (given, options) => {
  expect(parseOptionsOrThrow(colorParsers(String), given)).toEqual(options);
});
