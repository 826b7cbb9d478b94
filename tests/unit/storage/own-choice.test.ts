import { beforeEach, describe, expect, test } from 'vitest';
import { readyGame, settle, stepOn } from '../support/games.js';
import { resetStorage } from '../support/storage.js';

beforeEach(() => resetStorage());

describe('a game that the player has chosen in place of the tag’s', () => {
  async function sizeOnReturn(options, laterOptions = options) {
    const game = await readyGame({ options, storageKey: 'app' });
    game.dispatch({ type: 'start-over', changes: { size: '9' } });
    stepOn(game, 2);
    await settle(game);
    return (await readyGame({ options: laterOptions, storageKey: 'app' })).session.options.size;
  }

  test.each([
    ['resumes', [{ size: '5' }], '9'],
    ['gives way to new attributes', [{ size: '5' }, { size: '6' }], '6'],
    ['gives way to a seed', [{ size: '5', seed: 'a' }], '5'],
  ])('%s', async (_, visits, size) => {
    expect(await sizeOnReturn(...visits)).toBe(size);
  });

  test('gives way to a page that sets its attributes back', async () => {
    await sizeOnReturn({ size: '5' });
    const game = await readyGame({ options: { size: '6' }, storageKey: 'app' });
    game.loader.configure({ options: { size: '5' }, storageKey: 'app' });
    await settle(game);
    expect(game.session.options.size).toBe('5');
  });
});
