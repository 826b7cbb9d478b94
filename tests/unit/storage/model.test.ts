// Random play in two tabs, against a model in which nothing is lost.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { createDefinition } from '../../../src/games/disks/definition.js';
import { firstFreeSpot } from '../../../src/games/disks/rules/room.js';
import { nextRadius } from '../../../src/games/disks/rules/rules.js';
import { collectBackup } from '../../../src/storage/backup/collect.js';
import { act, readyGame, settle } from '../support/games.js';
import { importGames, resetStorage, RULES } from '../support/storage.js';

const SEEDS = ['one', 'two', 'three'];
const puzzleOf = (seed) => ({ mode: 'zen', seed });
const movesOf = (log) => log.map(([, action]) => action);

async function openTab() {
  const tab = await readyGame({
    definition: createDefinition(),
    options: { mode: 'zen' },
    storageKey: 'app',
  });
  await tab.loader.open(puzzleOf(SEEDS[0]));
  await settle(tab);
  tab.changes.subscribe(({ result }) => result && tab.stores.results.add(result));
  return tab;
}

/** The model: for each seed, the moves that have been played in it. */
class World {
  played = new Map(SEEDS.map((seed) => [seed, []]));
  endingCount = 0;
  backups = [];
  tabs = [];
  tab;

  /** A player comes to a tab, which looks at storage as it gets the focus. */
  async focus(tab) {
    this.tab = tab;
    tab.loader.checkOtherTabs();
    await settle(tab);
  }

  /** A player who leaves a tab has first made room, or the browser would lose what it holds. */
  async leave() {
    this.tab.database.isFull = false;
    await settle(this.tab);
  }

  play(action) {
    this.tab.dispatch({ type: 'resume' });
    if (act(this.tab, action)) this.played.get(this.tab.session.options.seed).push(action);
  }

  expectBoard() {
    const { options, log } = this.tab.session;
    expect(movesOf(log)).toEqual(this.played.get(options.seed));
  }
}

const STEPS = {
  move(world, choice) {
    // Eight spots cannot fill the board, so the game never ends.
    world.play([50 + 100 * (choice % 4), choice % 8 < 4 ? 50 : 150]);
  },
  undo: (world) => world.play('undo'),
  open: (world, choice) => world.tab.loader.open(puzzleOf(SEEDS[choice % SEEDS.length])),
  wait: (world) => settle(world.tab),
  failWrites: (world) => void (world.tab.database.isFull = true),
  dropConnection: (world) => world.tab.database.dropConnection(),
  setClockBack: () => void vi.setSystemTime(Date.now() - 86_400_000),
  async finishAndStartOver(world) {
    const { state, options } = world.tab.session;
    while (!state.outcome) {
      const { x, y } = firstFreeSpot(state.disks, nextRadius(state));
      world.play([x, y]);
    }
    world.endingCount++;
    world.tab.dispatch({ type: 'start-over', changes: options });
    world.played.set(options.seed, []);
  },
  async reload(world) {
    await world.leave();
    world.tab.database.isClosed = true;
    world.tab = world.tabs[world.tabs.indexOf(world.tab)] = await openTab();
  },
  async switchTab(world) {
    await world.leave();
    const index = 1 - world.tabs.indexOf(world.tab);
    await world.focus((world.tabs[index] ??= await openTab()));
  },
  async exportBackup(world) {
    world.backups.push(await collectBackup(world.tab.stores, RULES));
  },
  async importBackup(world, choice) {
    await world.leave();
    await importGames(world.tab.stores, world.backups[choice % world.backups.length]);
  },
};

const steps = fc.array(
  fc.tuple(fc.constantFrom('move', 'move', ...Object.keys(STEPS)), fc.nat(23)),
  { minLength: 10, maxLength: 30 },
);

afterEach(() => vi.useRealTimers());

test('no run of moves, endings, tabs, failures and imports loses a move or a result', async () => {
  const property = fc.asyncProperty(steps, async (run) => {
    await resetStorage();
    const world = new World();
    world.tab = world.tabs[0] = await openTab();
    for (const [name, choice] of run) {
      await STEPS[name](world, choice);
      world.expectBoard();
    }
    await STEPS.reload(world);
    for (const choice of SEEDS.keys()) {
      await STEPS.open(world, choice);
      world.expectBoard();
    }
    await world.leave();
    expect((await collectBackup(world.tab.stores, RULES)).results).toHaveLength(world.endingCount);
  });
  await fc.assert(property, { numRuns: 150 });
});
