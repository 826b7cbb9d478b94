// The page's shared helpers fetch the later parts beforehand, so this file does without them.
import { expect } from 'chai';
import 'playtags/maze-game';
import { afterTest, devtools, until } from '../support/browser.js';

const block = (urls) => devtools('Network.setBlockedURLs', { urls });

it('a game ends, and says so, without the code of its ending, which comes at the next try', async () => {
  await devtools('Network.enable');
  await block(['*/element/later.js']);
  const game = Object.assign(document.createElement('maze-game'), { size: 3, feedback: 'sound' });
  document.body.append(game);
  afterTest(() => game.remove());
  const results = [];
  game.addEventListener('game-end', ({ detail }) => results.push(detail));
  const find = (selector) => game.shadowRoot.querySelector(selector);
  const finish = () => {
    while (game.moveTo(game.state.hint));
  };

  await game.whenReady();
  finish();
  expect(results).to.have.length(1);
  expect((await until(() => game.state.error)).code).to.equal('part-not-loaded');
  await game.updateComplete;
  expect(find('.caption[part=ending]').textContent).to.include('Solved');
  expect(find('[role=status]').textContent).to.include('Stars: 3 of 3');
  expect(find('[part=controls]').inert, 'New game is in reach').to.be.false;

  await block([]);
  game.newGame();
  finish();
  expect(getComputedStyle(await until(() => find('.ending'))).display).to.equal('grid');
  expect(game.state.error).to.be.null;
  expect(find('.caption[part=ending]')).to.be.null;
});
