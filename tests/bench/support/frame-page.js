// Runs in the benchmark's page. It times every animation frame, and drives the games.
const requestFrame = requestAnimationFrame.bind(window);
const tally = { count: 0, scriptMs: 0 };

window.requestAnimationFrame = (callback) =>
  requestFrame((time) => {
    const start = performance.now();
    callback(time);
    tally.count++;
    tally.scriptMs += performance.now() - start;
  });

/** Resolves in the next frame, after whatever the game has asked to run in it. */
const nextFrame = () => new Promise((resolve) => requestFrame(resolve));
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function mount(tag, properties) {
  const game = Object.assign(document.createElement(tag), {
    storageKey: crypto.randomUUID(),
    ...properties,
  });
  game.style.height = '100vh';
  document.body.replaceChildren(game);
  await game.whenReady();
  game.focus();
  await wait(300);
  return game;
}

/** The script time of an input, the update of the controls and the frame that follows. */
async function timeFrame(game, input) {
  await wait(0);
  const before = { ...tally };
  const start = performance.now();
  input();
  await game.updateComplete;
  const inputMs = performance.now() - start;
  await nextFrame();
  return { ms: inputMs + tally.scriptMs - before.scriptMs, isDrawn: tally.count > before.count };
}

const cellPx = (game) => game.boardToClient(1, 0).x - game.boardToClient(0, 0).x;
const canvasOf = (game) => game.shadowRoot.querySelector('canvas');

/** One real move of each game. */
const MOVES = {
  'maze-game': (game) => {
    const { maze, player, hint } = game.state;
    game.moveTo(hint === maze.finish ? maze.links(player).find((cell) => cell !== hint) : hint);
  },
  'disk-game': (game) => game.place(200, 150),
  'color-by-number': (game, turn) =>
    game.fill(Math.floor(turn / 12) * game.state.picture.columns + (turn % 12)),
};

window.bench = {
  async moves(tag, properties, count) {
    const game = await mount(tag, properties);
    game.zoomBy?.(48 / cellPx(game));
    const samples = [];
    for (let turn = 0; turn < count; turn++)
      samples.push(await timeFrame(game, () => MOVES[tag](game, turn)));
    return samples;
  },

  /** From the whole board to the closest view and back, with a pan after each step. */
  async panAndZoom(tag, properties) {
    const game = await mount(tag, properties);
    game.zoomBy(0);
    const canvas = canvasOf(game);
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const at = (dx = 0) => ({
      clientX: left + width / 2 + dx,
      clientY: top + height / 2 + dx / 2,
      isPrimary: true,
      pointerType: 'mouse',
      button: 1,
      buttons: 4,
    });
    const samples = [];
    for (let step = 0; step < 160; step++) {
      samples.push(
        await timeFrame(game, () =>
          canvas.dispatchEvent(new WheelEvent('wheel', { ...at(), deltaY: step < 80 ? -18 : 18 })),
        ),
      );
      canvas.dispatchEvent(new PointerEvent('pointerdown', at()));
      samples.push(
        await timeFrame(game, () =>
          canvas.dispatchEvent(new PointerEvent('pointermove', at(step % 20 < 10 ? 30 : -30))),
        ),
      );
      canvas.dispatchEvent(new PointerEvent('pointerup', at(step % 20 < 10 ? 30 : -30)));
    }
    return samples;
  },

  /** Fills a Zen board, and then times the frames in which its last disk lands, again and again. */
  async landings(tag, properties) {
    const game = await mount(tag, properties);
    // The last disk of all would end the game, which cannot be undone.
    const fill = (count) => {
      for (let spot; game.state.score < count && (spot = game.findSpot());)
        game.place(spot.x, spot.y);
    };
    fill(Infinity);
    const count = game.state.score - 1;
    game.restart();
    await game.whenReady();
    fill(count);
    await wait(2000);
    const samples = [];
    for (let frame = 0; frame < 320; frame++) {
      if (frame % 24 === 0) game.undo();
      samples.push(await timeFrame(game, () => frame % 24 === 0 && game.redo()));
    }
    return samples.filter(({ isDrawn }) => isDrawn);
  },

  async idleFrames(tag, properties) {
    const game = await mount(tag, properties);
    const count = async () => {
      // Longer than any animation.
      await wait(2000);
      const before = tally.count;
      await wait(2000);
      return tally.count - before;
    };
    const ready = await count();
    MOVES[tag](game, 0);
    const playing = await count();
    game.pause();
    const paused = await count();
    game.resume();
    game.style.marginTop = '300vh';
    const offScreen = await count();
    game.style.cssText = 'display: none';
    return [ready, playing, paused, offScreen, await count()];
  },
};
