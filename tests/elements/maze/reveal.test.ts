import { expect } from 'chai';
import { shortestPath } from 'playtags/maze';
import { frames, until } from '../support/browser.js';
import { enter, press, swipe } from '../support/input.js';
import { cellPoint, centerOf, focusedMaze, knownMaze, walk } from '../support/maze.js';
import {
  canvasShows,
  choose,
  colorAt,
  controlNamed,
  find,
  mount,
  settled,
  spokenBy,
  textOf,
} from '../support/page.js';

const RED = '#e11d48';
const BLOT = {
  name: 'Blot',
  columns: 6,
  rows: 6,
  palette: [{ label: '1', color: RED }],
  cells: new Int8Array(36),
};

const gemMaze = () => focusedMaze('reveal="GEM" seed="paint"');
const titleOf = (game) => textOf(find(game, '.ending .title'));

function walkUntil(game, isThere) {
  while (!isThere(game.state)) walk(game, game.state.hint);
}

async function solve(game) {
  walkUntil(game, ({ status }) => status === 'ended');
  await until(() => find(game, '.ending'));
}

/** Beside the cell's middle, where the trail does not run. */
function paintAt(game, cell) {
  const { x, y } = centerOf(game, cell);
  return colorAt(game, { x: x + 0.2, y: y + 0.2 });
}

/** The cell at which a run along the solution stops. */
function nextJunction({ maze, player, hint }) {
  let [before, cell] = [player, hint];
  while (maze.links(cell).length === 2)
    [before, cell] = [cell, maze.links(cell).find((other) => other !== before)];
  return cell;
}

function wayOn({ player, hint }) {
  const step = hint - player;
  return Math.abs(step) === 1
    ? { key: step > 0 ? 'ArrowRight' : 'ArrowLeft', across: 40 * step, down: 0 }
    : { key: step > 0 ? 'ArrowDown' : 'ArrowUp', across: 0, down: 40 * Math.sign(step) };
}

describe('a maze that paints a picture', () => {
  it('paints the cells that have been walked, and no others', async () => {
    const game = await mount('maze-game', 'seed="paint"', { reveal: BLOT });
    expect(canvasShows(game, RED)).to.be.false;
    walkUntil(game, ({ maze, player }) => maze.colorAt(player));
    const first = game.state.player;
    for (let step = 0; step < 6; step++) walk(game, game.state.hint);
    await until(() => paintAt(game, first) === RED);
    expect(paintAt(game, game.state.hint)).not.to.equal(RED);
  });

  it('paints into a wrong turn too, and wipes that when the player comes back', async () => {
    const game = await mount('maze-game', 'seed="paint" size="30"', { reveal: BLOT });
    const { maze } = game.state;
    const passed = new Set();
    const onward = (cell, from) => maze.links(cell).find((other) => other !== from);
    const wrongTurn = ({ player, hint }) =>
      maze.colorAt(player) &&
      maze
        .links(player)
        .find(
          (cell) =>
            cell !== hint && !maze.colorAt(cell) && !passed.has(cell) && onward(cell, player),
        );
    walkUntil(game, (state) => passed.add(state.player) && wrongTurn(state));
    const [junction, first] = [game.state.player, wrongTurn(game.state)];
    walk(game, first, onward(first, junction));
    await until(() => paintAt(game, first) === RED);
    walk(game, first, junction);
    walk(game, game.state.hint);
    await until(() => paintAt(game, first) !== RED);
  });

  it('runs to the next junction at a key or a short swipe, and takes one step with Shift', async () => {
    const game = await gemMaze();
    walkUntil(game, (state) => nextJunction(state) !== state.hint);
    const { hint } = game.state;
    await press(`Shift+${wayOn(game.state).key}`);
    expect(game.state.player).to.equal(hint);

    for (const hand of ['key', 'swipe']) {
      walkUntil(game, (state) => nextJunction(state) !== state.hint);
      const [junction, { key, across, down }] = [nextJunction(game.state), wayOn(game.state)];
      const offMarker = cellPoint(game, game.state.maze.finish);
      await (hand === 'key' ? press(key) : swipe(offMarker, across, down));
      expect(game.state.player).to.equal(junction);
    }
  });

  it('says what it is for, and shows only the next stretch of its path', async () => {
    const game = await gemMaze();
    expect(textOf(find(game, '.message'))).to.include('paints a picture');
    const route = shortestPath(game.state.maze);
    game.toggle('path', true);
    const looks = (step) => colorAt(game, centerOf(game, route[step]));
    await until(() => looks(20) === '#f2b01e');
    expect(looks(60)).not.to.equal('#f2b01e');
  });

  it('names the picture at the end, and nowhere before', async () => {
    const game = await gemMaze();
    walk(game, game.state.hint);
    await frames();
    const shown = [textOf(game.shadowRoot), spokenBy(game), JSON.stringify(game.save())];
    expect(shown.join()).not.to.match(/\bgem\b/i);
    expect(textOf(find(game, '.name'))).to.include('Picture maze');
    await solve(game);
    expect(titleOf(game)).to.match(/^Gem/);
    expect(spokenBy(game)).to.match(/^Gem/);
  });

  it('takes a picture of the page’s own to another tag in its save', async () => {
    const [game, other] = [await mount('maze-game', '', { reveal: BLOT }), await knownMaze()];
    walk(game, game.state.hint);
    await other.load(JSON.parse(JSON.stringify(game.save())));
    other.resume();
    await solve(other);
    expect(titleOf(other)).to.equal('Blot');
  });

  it('refuses a picture that it does not know, and a shape that cannot paint', async () => {
    for (const reveal of ['no-such-picture', '{"name": ']) {
      const unknown = Object.assign(await mount('maze-game'), { reveal });
      await until(() => unknown.state.error?.code === 'bad-reveal');
    }
    const round = await mount('maze-game', 'reveal="gem" shape="circle"');
    expect(round.state.error.code).to.equal('reveal-needs-squares');
  });
});

describe('the choice of a picture maze', () => {
  it('is a surprise, and then another, whatever size the tag has', async () => {
    const game = await mount('maze-game', 'size="5" bridges');
    await choose(game, 'New game', 'Picture', 'Start');
    await solve(await settled(game));
    const { seed } = game.state;
    await choose(game, 'Next picture');
    const { options, error } = (await settled(game)).state;
    expect([options.reveal, options.size, error]).to.eql(['surprise', undefined, null]);
    expect(options.seed).not.to.equal(seed);
  });

  it('waits for a word, and paints it', async () => {
    const game = await knownMaze();
    await choose(game, 'More', 'Another kind', 'Picture', 'A word');
    expect(controlNamed(game, 'Start')!.ariaDisabled).to.equal('true');
    await enter(controlNamed(game, 'A name')!, 'Mia');
    await press('Enter');
    await solve(await settled(game));
    expect(titleOf(game)).to.equal('Mia');
  });
});
