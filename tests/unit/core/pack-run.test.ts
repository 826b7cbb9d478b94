import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkTo } from '../../../src/player/links.js';
import { packBytes } from '../../../src/core/packing.js';
import { checkSave, packSave, unpackSave } from '../../../src/entries/saves.js';
import { SHAPES } from '../../../src/games/maze/rules/choices.js';
import { planFrom } from '../../../src/games/maze/rules/options.js';
import { rules } from '../../../src/games/maze/rules/rules.js';
import { gameError } from '../support/errors.js';
import { readSave, startSession } from '../support/sessions.js';

const SAVES = [
  ...['maze', 'maze-solved', 'disks', 'disks-timeout', 'disks-zen', 'color', 'color-finished'].map(
    (name) => readSave(`v1/${name}.json`),
  ),
  ...readSave('v2/mazes.json'),
  readSave('v2/pop.json'),
];

test.each(SAVES)('a $game game comes back with its moves, score and times', async (saved) => {
  const packed = await packSave(saved);
  expect(packed).toMatch(/^[\w-]+$/);
  const back = await unpackSave(packed);
  expect({ ...checkSave(back), elapsedMs: 0 }).toEqual({ ...checkSave(saved), elapsedMs: 0 });
  expect(back.log.map((entry) => entry.slice(1))).toEqual(saved.log.map((entry) => entry.slice(1)));
  const timesOf = ({ log, elapsedMs }) => [...log.map(([atMs]) => atMs), elapsedMs];
  const errors = timesOf(back).map((ms, at) => Math.abs(ms - timesOf(saved)[at]));
  expect(Math.max(...errors)).toBeLessThan(100);
});

test('a run that was packed once unpacks for good', async () => {
  for (const { packed, checked } of readSave('v2/runs.json'))
    expect(checkSave(await unpackSave(packed))).toEqual(checked);
});

test('a challenge takes at most 200 letters and 2.5 a move', async () => {
  const anyStep = fc.tuple(fc.nat(5), fc.integer({ min: 80, max: 1500 }));
  const anyWalk = fc.array(anyStep, { minLength: 1, maxLength: 600, size: 'max' });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...SHAPES), anyWalk, async (shape, steps) => {
      const plan = planFrom({ shape, size: '20', difficulty: 'medium', seed: 'k3j2h1g0' });
      const { session, wait } = startSession(rules, plan);
      for (const [turn, ms] of steps) {
        const { maze, player, ways } = session.state;
        session.act(maze.links(player)[turn] ?? ways[player]);
        wait(ms);
      }
      const link = linkTo('maze', { rival: await packSave(session.save()) });
      expect(`https://example.org/playtags/${link}`.length).toBeLessThanOrEqual(
        200 + 2.5 * session.log.length,
      );
    }),
    { numRuns: 30 },
  );
});

test('a run that is illegal, cut or huge is refused', async () => {
  const damaged = gameError('damaged-save');
  expect(() => checkSave({ ...SAVES[0], log: [[0, 29]] })).toThrow(damaged);
  const pack = async (parts) =>
    `s1_${await packBytes(new TextEncoder().encode(JSON.stringify(parts)))}`;
  const throughWalls = await pack([1, 'maze', ['square', 'prim', 'a', 5, 5], [0, 1], [24]]);
  const huge = await pack([1, 'maze', [], [], Array(2_000_000).fill(0)]);
  for (const text of [throughWalls, huge, (await packSave(SAVES[0])).slice(0, -3), '', 's1_'])
    await expect(unpackSave(text)).rejects.toEqual(damaged);
  await expect(unpackSave('s2_abc')).rejects.toEqual(gameError('newer-save'));
});
