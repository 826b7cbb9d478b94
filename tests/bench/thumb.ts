// Colors a 64×64 picture for ten minutes with one seeded, unsteady finger, through real touch events.
// The events carry their own times, so a busy machine changes no gesture and the run is shorter.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.js';
import { clamp } from '../../src/core/checks.js';
import { between, distance } from '../../src/core/geometry.js';
import { seededRandom } from '../../src/core/random.js';
import { serve } from '../e2e/support/server.js';
import { stripes } from '../unit/support/stripes.js';

const SIDE = 64;
const PLAY_MS = 600_000;
const SCREENS = [
  { width: 360, height: 640 },
  { width: 390, height: 780 },
];
/** Clear of the zones in which a stroke scrolls. */
const INSET_PX = 42;
/** The side of a corner that the small map may take, with room for the finger to miss. */
const MAP_PX = 120;

/** Rounded patches of eight colors, a few cells across. */
const colorOf = (x, y) =>
  Math.floor(9 + 1.7 * Math.sin(x / 5) + 1.7 * Math.cos(y / 6) + (x + y) / 22) % 8;
const cells = Array.from({ length: SIDE ** 2 }, (_, at) =>
  colorOf(at % SIDE, Math.floor(at / SIDE)),
);

/** Runs in the page, and waits for the board to come to rest. */
async function look() {
  const game = document.querySelector('color-by-number');
  let [origin, before] = [game.boardToClient(0, 0), {}];
  while (origin.x !== before.x || origin.y !== before.y) {
    await new Promise(requestAnimationFrame);
    [origin, before] = [game.boardToClient(0, 0), origin];
  }
  const box = game.shadowRoot.querySelector('canvas').getBoundingClientRect().toJSON();
  const { selected, filled, remaining } = game.state;
  const cellPx = game.boardToClient(1, 0).x - origin.x;
  return { origin, cellPx, box, selected, remaining, filled: [...filled] };
}

async function play(page, seed) {
  const random = seededRandom(seed);
  const within = (least, most) => least + ((most - least) * random(1000)) / 1000;
  const pick = (list) => list[random(list.length)];
  const shaken = ({ x, y }, px) => ({ x: x + within(-px, px), y: y + within(-px, px) });
  const devtools = await page.context().newCDPSession(page);
  const tally = { tap: 0, stroke: 0, hold: 0, edge: 0, pan: 0, fling: 0, unmeant: 0, lost: 0 };
  const startMs = Date.now();
  let playedMs = 0;
  let seen = await page.evaluate(look);

  const send = (type, point, afterMs) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: point ? [point] : [],
      timestamp: (startMs + (playedMs += afterMs)) / 1000,
    });
  const centerOf = (cell) => ({
    x: seen.origin.x + ((cell % SIDE) + 0.5) * seen.cellPx,
    y: seen.origin.y + (Math.floor(cell / SIDE) + 0.5) * seen.cellPx,
  });
  const isWaiting = (cell) => cells[cell] === seen.selected && seen.filled[cell] < 0;
  const gapsOf = ({ x, y }) => [
    Math.min(x - seen.box.left, seen.box.right - x),
    Math.min(y - seen.box.top, seen.box.bottom - y),
  ];
  const isInReach = (cell) => {
    const gaps = gapsOf(centerOf(cell));
    return Math.min(...gaps) > 8 && Math.max(...gaps) > MAP_PX;
  };
  const isInside = (cell) => Math.min(...gapsOf(centerOf(cell))) > INSET_PX;

  /** Moves through the corners at a `speed` in pixels a millisecond. Returns where the finger was. */
  async function drag(corners, { speed, holdMs = 0, restMs = 0, beforeLifting }) {
    const path = [shaken(corners[0], 5)];
    const sent = [send('touchStart', path[0], within(250, 600))];
    if (holdMs) sent.push(send('touchMove', shaken(path[0], 2), holdMs));
    for (const corner of corners.slice(1)) {
      const from = path.at(-1);
      const steps = Math.ceil(distance(from, corner) / speed / 25);
      for (let step = 1; step <= steps; step++) {
        path.push(shaken(between(from, corner, step / steps), 2));
        sent.push(send('touchMove', path.at(-1), 25));
      }
    }
    await Promise.all(sent);
    await beforeLifting?.();
    await send('touchEnd', undefined, restMs || 8);
    return path;
  }

  /** The waiting cells that a path enters, each grown by `slackPx` on every side. */
  function touchedBy(path, waiting, slackPx) {
    const points = path.flatMap((point, index) =>
      Array.from({ length: 20 }, (_, step) => between(point, path[index + 1] ?? point, step / 20)),
    );
    const reach = seen.cellPx / 2 + slackPx;
    return waiting.filter((cell) => {
      const { x, y } = centerOf(cell);
      return points.some((at) => Math.abs(at.x - x) < reach && Math.abs(at.y - y) < reach);
    });
  }

  async function judge(kind, { needed = [], allowed = [], moves }) {
    const before = seen;
    seen = await page.evaluate(look);
    const changed = [...cells.keys()].filter((cell) => seen.filled[cell] !== before.filled[cell]);
    const hasMoved = distance(seen.origin, before.origin) > 1;
    tally[kind]++;
    tally.unmeant += changed.filter(
      (cell) => !allowed.includes(cell) || seen.filled[cell] !== cells[cell],
    ).length;
    if (needed.some((cell) => !changed.includes(cell)) || hasMoved !== moves) tally.lost++;
  }

  async function paint(kind, corners, waiting, how) {
    const path = await drag(corners.map(centerOf), { speed: within(0.15, 0.7), ...how });
    const [needed, allowed] = [-4, 4].map((slackPx) => touchedBy(path, waiting, slackPx));
    await judge(kind, { needed, allowed, moves: false });
  }

  /** Paints along a row to the right edge, and stays there until the board has scrolled a cell. */
  async function paintAtEdge(cell, waiting) {
    const start = centerOf(cell);
    const beforeLifting = () =>
      page.waitForFunction(
        (x) => document.querySelector('color-by-number').boardToClient(0, 0).x < x,
        seen.origin.x - seen.cellPx,
      );
    const end = { x: seen.box.right - 6, y: start.y };
    await drag([start, end], { speed: 0.4, restMs: 600, beforeLifting });
    const allowed = waiting.filter((each) => centerOf(each).y === start.y);
    const needed = allowed.filter((each) => each >= cell && centerOf(each).x < end.x + 20);
    await judge('edge', { needed, allowed, moves: true });
  }

  /** The pan that brings the nearest waiting cell as near to the middle as the board allows. */
  function panToward(waiting) {
    const { origin, cellPx, box } = seen;
    const middle = { x: box.left + box.width / 2, y: box.top + box.height / 2 };
    const gapOf = (cell) => distance(centerOf(cell), middle);
    const target = centerOf(waiting.toSorted((a, b) => gapOf(a) - gapOf(b))[0]);
    const x = clamp(middle.x - target.x, box.right - origin.x - SIDE * cellPx, box.left - origin.x);
    const y = clamp(middle.y - target.y, box.bottom - origin.y - SIDE * cellPx, box.top - origin.y);
    return { x, y, length: Math.hypot(x, y) };
  }

  async function travel(cell, pan) {
    const start = centerOf(cell);
    const end = between(
      start,
      { x: start.x + pan.x, y: start.y + pan.y },
      Math.min(1, 150 / pan.length),
    );
    const isFling = pan.length > 260;
    await drag([start, end], isFling ? { speed: within(0.7, 1.2) } : { speed: 0.4, restMs: 150 });
    await judge(isFling ? 'fling' : 'pan', { moves: true });
  }

  while (playedMs < PLAY_MS && seen.remaining > 0) {
    const waiting = [...cells.keys()].filter(isWaiting);
    const reachable = [...cells.keys()].filter(isInReach);
    const near = reachable.filter(isWaiting);
    const inside = near.filter(isInside);
    const others = reachable.filter((cell) => cells[cell] !== seen.selected && isInside(cell));
    const cell = pick(inside.length > 0 ? inside : [near[0]]);
    const canScroll = seen.origin.x + (SIDE - 3) * seen.cellPx > seen.box.right;
    const turn = random(20);
    const pan = panToward(waiting);
    if (inside.length === 0 && pan.length > 60) await travel(pick(others), pan);
    else if (cell === undefined) {
      // The cells lie in a corner, where the map may be, so the thumb asks for them.
      await page.getByRole('button', { name: 'Next', exact: true }).tap();
      seen = await page.evaluate(look);
      const cursor = await page.locator('color-by-number').evaluate(({ state }) => state.cursor);
      await paint('tap', [cursor], waiting, { restMs: 70 });
    } else if (inside.length < 2 || turn < 2) await paint('tap', [cell], waiting, { restMs: 70 });
    else if (turn < 4 && others.length > 0)
      await paint('hold', [pick(others), cell], waiting, { holdMs: within(400, 600) });
    else if (turn < 5 && canScroll && waiting.length > SIDE) await paintAtEdge(cell, waiting);
    else await paint('stroke', [cell, pick(inside), pick(inside)], waiting);
  }
  return { ...tally, filled: SIDE ** 2 - seen.remaining, seconds: Math.round(playedMs / 1000) };
}

const site = await serve('dist', '/');
site.pages['/'] = {
  body: '<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0"><script src="playtags.js"></script><color-by-number style="height: 100vh"></color-by-number>',
};
const browser = await chromium.launch(launchOptions());
try {
  const rows = {};
  for (const viewport of SCREENS) {
    const name = `${viewport.width}×${viewport.height}`;
    const page = await browser.newPage({ viewport, hasTouch: true, isMobile: true });
    await page.goto(site.url);
    await page.locator('color-by-number').evaluate(
      async (game, picture) => {
        await Object.assign(game, { picture }).whenReady();
        game.focus();
      },
      { ...stripes(SIDE, SIDE, 8), cells },
    );
    rows[name] = await play(page, name);
    await page.close();
  }
  console.table(rows);
  if (Object.values(rows).some(({ unmeant, lost }) => unmeant + lost > 0)) process.exitCode = 1;
} finally {
  await browser.close();
  await site.stop();
}
