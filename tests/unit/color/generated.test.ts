import { describe, expect, it } from 'vitest';
import { readPack } from '../../../scripts/locales/packs.js';
import { checkSave, packSave, unpackSave } from '../../../src/entries/saves.js';
import { puzzleTitle, resultTitle } from '../../../src/games/titles.js';
import { generatePicture } from '../../../src/pictures/patterns/generate-picture.js';
import { playAnother } from '../../../src/player/play.js';
import { gameById } from '../../../src/games/registry.js';
import { boardFor, visitAt } from '../player/support.js';

const QUILT = { pattern: 'quilt', size: 'large', seed: 'a/b' };
const LINK = '#/color?pattern=Quilt&size=LARGE&seed=a%2Fb';

async function begunQuilt(link = LINK) {
  const board = await boardFor('color');
  await board.follow(link);
  board.game.dispatch({ type: 'act', action: [0, generatePicture(QUILT).cells[0]] });
  return board;
}

describe('the save of a generated picture', () => {
  it('holds its id and no cells, in storage too', async () => {
    const { game, stores } = await begunQuilt();
    const puzzle = { id: 'quilt:large:a%2Fb', mode: 'guided' };
    expect(game.session.save().puzzle).toEqual(puzzle);
    await stores.database.writes.flush();
    expect(stores.games.unsaved).toEqual([]);
    expect((await stores.games.readSave('color', game.session.id)).puzzle).toEqual(puzzle);
  });

  it('is checked against the seed’s picture, whatever cells it brings', async () => {
    const saved = (await begunQuilt()).game.session.save();
    const options = { ...QUILT, mode: 'guided' };
    expect(checkSave(saved, { options })).toMatchObject({ options, score: 1 });
    expect(() => checkSave(saved, { options: { ...options, seed: 'c' } })).toThrow(
      'another puzzle',
    );

    const palette = [{ label: '1', color: '#ffffff' }];
    const picture = { name: '', columns: 1, rows: 1, palette, cells: [0] };
    const easier = { ...saved, puzzle: { ...saved.puzzle, picture }, log: [[0, [0, 0]]] };
    expect(checkSave(easier).outcome).toBeUndefined();
  });

  it.each(['rug:large:a', 'quilt:huge:a', 'quilt:large:'])(
    'is damaged with the id %s',
    async (id) => {
      const saved = (await begunQuilt()).game.session.save();
      expect(() => checkSave({ ...saved, puzzle: { ...saved.puzzle, id } })).toThrow('damaged');
    },
  );

  it('packs into a short text, with its labels', async () => {
    const saved = (await begunQuilt(`${LINK}&labels=letters`)).game.session.save();
    const packed = await packSave(saved);
    expect(packed.length).toBeLessThan(150);
    expect((await unpackSave(packed)).puzzle).toEqual({ ...saved.puzzle, labels: 'letters' });
  });
});

describe('a link to a generated picture', () => {
  it('is read in any letter case, and refused for a family that there is not', async () => {
    expect((await visitAt(LINK)).options).toEqual(QUILT);
    await expect(visitAt('#/color?pattern=rug')).rejects.toMatchObject({ code: 'damaged-link' });
  });

  it('is followed by another of its family and size, and keeps its progress', async () => {
    const board = await begunQuilt();
    await playAnother(board.stores, board, gameById('color'));
    expect(board.state.options).toMatchObject({ pattern: 'quilt', size: 'large' });
    expect(board.state.options.seed).not.toBe(QUILT.seed);
    await board.follow(LINK);
    expect(board.game.session.score).toBe(1);
  });
});

it('a generated picture has its family’s name, in the reader’s language', () => {
  const { dir, ...texts } = readPack('ja');
  const japanese = { lang: 'ja', dir, texts };
  expect(puzzleTitle('color', { ...QUILT, labels: 'times' }, undefined)).toMatch(
    /^Quilt \d{3}, Times tables 2–10$/,
  );
  const result = { game: 'color', variant: 'quilt:large:a%2Fb/free', label: 'Quilt' };
  expect(resultTitle(result, japanese)).toMatch(new RegExp(`^${texts.color.quilt} \\d{3}$`));
});

it('a seed without a size is medium, though another size of it has a save', async () => {
  const { game } = await begunQuilt();
  await game.loader.open({ picture: 'fox' });
  game.loader.configure({ options: { pattern: 'quilt', seed: QUILT.seed }, storageKey: 'app' });
  await game.loader.whenReady();
  expect(game.session.options.size).toBe('medium');
});
