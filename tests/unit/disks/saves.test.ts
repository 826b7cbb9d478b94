import { expect, test } from 'vitest';
import { faultOf } from '../../../src/games/disks/rules/disks.js';
import {
  rules as diskRules,
  nextRadius,
  timeLeftMs,
} from '../../../src/games/disks/rules/rules.js';
import { gameError } from '../support/errors.js';
import { checkMutatedSaves, readSave, restoreSession } from '../support/sessions.js';

const DISKS = [
  { x: 50, y: 50, radius: 37, color: 12 },
  { x: 200, y: 150, radius: 25, color: 9 },
  { x: 340, y: 240, radius: 37, color: 11 },
];

const FIXTURES = {
  'v1/disks.json': { status: 'paused', elapsedMs: 1090, state: { disks: DISKS } },
  'v1/disks-timeout.json': { outcome: 'timeout', elapsedMs: 2420, state: { disks: [DISKS[0]] } },
  'v1/disks-zen.json': { canRedo: true, isAssisted: true, state: { disks: DISKS.slice(0, 2) } },
};

const open = (path: string) => restoreSession(diskRules, readSave(path)).session;

test.each(Object.entries(FIXTURES))('%s opens whole', (path, expected) => {
  expect(open(path)).toMatchObject(expected);
  expect(open(path).save()).toEqual({ ...readSave(path), version: 2 });
});

test('a timed game goes on with its next disk and the time it had left', () => {
  const { state, elapsedMs } = open('v1/disks.json');
  expect([nextRadius(state), timeLeftMs(state, elapsedMs)]).toEqual([29, 4500]);
});

test('a zen game can still redo', () => {
  const session = open('v1/disks-zen.json');
  session.resume();
  session.act('redo');
  expect(session.state.disks).toEqual(DISKS);
});

test.each([
  ['a timeout too early', { log: [[0, 'timeout']] }],
  ['zen with a clock', { puzzle: { seed: 'fixture', mode: 'zen', ticks: 50 } }],
  ['too short an allowance', { puzzle: { seed: 'fixture', mode: 'classic', ticks: 9 } }],
  ['no seed', { puzzle: { mode: 'classic', ticks: 50 } }],
])('a save with %s is refused', (_, changes) => {
  const saved = { ...readSave('v1/disks.json'), ...changes };
  expect(() => restoreSession(diskRules, saved)).toThrow(gameError('damaged-save'));
});

test.each(Object.keys(FIXTURES))('a mutation of %s has a legal board, or is refused', (path) => {
  checkMutatedSaves(diskRules, readSave(path), (session) => {
    const { disks } = session.state;
    expect(disks.filter((disk, turn) => faultOf(disk, disks.slice(0, turn)))).toEqual([]);
    expect(timeLeftMs(session.state, session.elapsedMs)).toBeGreaterThanOrEqual(0);
  });
});
