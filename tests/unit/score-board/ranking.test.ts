import { describe, expect, it } from 'vitest';
import { isPerfect, leaguesOf, trendOf } from '../../../src/score-board/ranking.js';

const result = (id, fields) => ({
  id,
  game: 'maze',
  variant: 'a',
  score: 5,
  elapsedMs: 900,
  assisted: false,
  endedAt: 1,
  ...fields,
});
const idsOf = (results) => results.map(({ id }) => id);

describe('leaguesOf', () => {
  it('ranks unassisted first, then by score, then by time, then by date', () => {
    const [{ ranked }] = leaguesOf([
      result('assisted', { score: 99, assisted: true }),
      result('late', { endedAt: 9 }),
      result('early'),
      result('quick', { elapsedMs: 100 }),
      result('high', { score: 6, elapsedMs: 5000 }),
    ]);
    expect(idsOf(ranked)).toEqual(['high', 'quick', 'early', 'late', 'assisted']);
  });

  it('keeps games and variants apart, the most recently played first', () => {
    const leagues = leaguesOf([
      result('again', { endedAt: 4 }),
      result('first'),
      result('variant', { variant: 'b', endedAt: 2 }),
      result('game', { game: 'disks', endedAt: 3 }),
    ]);
    expect(leagues.map(({ history }) => idsOf(history))).toEqual([
      ['first', 'again'],
      ['game'],
      ['variant'],
    ]);
  });
});

it('a league lists a player once, with their best, and keeps every result that has no name', () => {
  const players = ['Ada', ' Ada ', '', undefined, '', 'Bo'];
  const [{ ranked }] = leaguesOf(players.map((player, score) => result(score, { player, score })));
  expect(idsOf(ranked)).toEqual([5, 4, 3, 2, 1]);
});

it('a perfect run has the best score, or in fog three stars, and no help', () => {
  const runs = [
    { score: 9 },
    { earnedStars: 3 },
    {},
    { score: 9, earnedStars: 2 },
    { score: 9, assisted: true },
  ];
  const verdicts = runs.map((fields) => isPerfect(result('a', { bestScore: 9, ...fields })));
  expect(verdicts).toEqual([true, true, false, false, false]);
});

describe('a trend', () => {
  const trendWith = (count, fieldsAt) =>
    trendOf(leaguesOf(Array.from({ length: count }, (_, at) => result(at, fieldsAt(at))))[0]);

  it.each([
    ['three results', 3, (score) => ({ score }), undefined],
    ['four results', 4, (score) => ({ score }), 'score'],
    ['equal scores', 4, (at) => ({ elapsedMs: 1000 * at }), 'time'],
    [
      'equal shares',
      4,
      (at) => ({ score: at + 1, bestScore: at + 1, elapsedMs: 1000 * at }),
      'time',
    ],
    ['equal results', 4, (at) => ({ elapsedMs: at }), undefined],
    ['several players', 4, (score) => ({ score, player: `P${score}` }), undefined],
    [
      'two shares after points',
      6,
      (score) => ({ score, ...(score > 3 && { bestScore: 9 }) }),
      undefined,
    ],
  ])('of %s', (_, count, fieldsAt, measure) => {
    expect(trendWith(count, fieldsAt)?.measure).toBe(measure);
  });

  it('has the last twenty results', () => {
    const ids = idsOf(trendWith(50, (score) => ({ score })).results);
    expect([ids.length, ids[0], ids.at(-1)]).toEqual([20, 30, 49]);
  });
});
