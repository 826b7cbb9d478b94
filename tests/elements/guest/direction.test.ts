import { expect } from 'chai';
import { frames } from '../support/browser.js';
import { find, mount } from '../support/page.js';

it('turns its back and forward arrows with the direction of the page', async () => {
  const game = await mount('maze-game');
  const arrow = find(game, '.icon');
  arrow.toggleAttribute('data-mirrored', true);
  for (const [dir, scale] of Object.entries({ rtl: '-1 1', ltr: '1' })) {
    game.parentElement.dir = dir;
    await frames();
    expect(getComputedStyle(arrow).scale).to.equal(scale);
  }
});
