var __defProp = Object.defineProperty;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __esm = (fn, res) =>
  function __init() {
    return (fn && (res = (0, fn[__getOwnPropNames(fn)[0]])((fn = 0))), res);
  };
var __export = (target, all) => {
  for (var name in all) __defProp(target, name, { get: all[name], enumerable: true });
};

// src/core/errors.ts
function fillIn(template, values) {
  return template.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}
function errorsFrom(texts) {
  return (code, values) => new GameError(code, texts[code], values);
}
var GameError;
var init_errors = __esm({
  'src/core/errors.ts'() {
    GameError = class extends Error {
      name = 'GameError';
      code;
      values;
      constructor(code, template, values = {}) {
        super(fillIn(template, values));
        this.code = code;
        this.values = values;
      }
    };
  },
});

// src/core/random.ts
function hashText(text, salt = 0) {
  let hash = 2166136261 ^ Math.imul(salt, 2654435769);
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 2246822507);
    hash ^= hash >>> 13;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 3266489909);
  return (hash ^ (hash >>> 16)) >>> 0;
}
function seededRandom(seed) {
  const state = Int32Array.from([1, 2, 3, 4], (salt) => hashText(seed, salt));
  return (limit) => {
    const b = state[1];
    const c = state[2];
    const bits = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + bits;
    return Math.floor((bits >>> 0) * 2 ** -32 * limit);
  };
}
var init_random = __esm({
  'src/core/random.ts'() {},
});

// src/core/checks.ts
function isRecord(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function isList(value) {
  return Array.isArray(value);
}
function isNumber(value) {
  return Number.isFinite(value);
}
function isWhole(value, least, most) {
  return isNumber(value) && Number.isInteger(value) && value >= least && value <= most;
}
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
var init_checks = __esm({
  'src/core/checks.ts'() {},
});

// src/core/work.ts
function runAtOnce(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
var init_work = __esm({
  'src/core/work.ts'() {},
});

// src/core/loading.ts
function stopIfCancelled(signal) {
  if (signal?.aborted) throw loadError('cancelled');
}
function lazyPart(importing) {
  return importing.catch(() => Promise.reject(loadError('part-not-loaded')));
}
var loadErrors, loadError, LazyModule;
var init_loading = __esm({
  'src/core/loading.ts'() {
    init_errors();
    loadErrors = {
      cancelled: 'Loading was cancelled.',
      'not-ready': 'There is no game to save yet. Wait for whenReady().',
      'part-not-loaded':
        'This part of the game could not be loaded. Check the connection and try again.',
    };
    loadError = errorsFrom(loadErrors);
    LazyModule = class {
      /** Absent until it has been fetched. */
      value;
      #import;
      constructor(importModule) {
        this.#import = importModule;
      }
      /** After a failure, the next call tries again. */
      load = async () => (this.value ??= await lazyPart(this.#import()));
      /** Fetches it if it is still absent. Nobody waits for it, so a failure is not worth a notice. */
      prefetch(onLoaded) {
        if (!this.value) this.load().then(onLoaded, () => void 0);
      }
    };
  },
});

// src/core/run-in-slices.ts
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
async function runInSlices(work, { signal, onProgress } = {}) {
  for (;;) {
    await nextTask();
    stopIfCancelled(signal);
    const deadline = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < deadline) step = work.next();
    onProgress?.(step.done ? 1 : step.value);
    stopIfCancelled(signal);
    if (step.done) return step.value;
  }
}
var SLICE_MS;
var init_run_in_slices = __esm({
  'src/core/run-in-slices.ts'() {
    init_loading();
    SLICE_MS = 10;
  },
});

// src/games/disks/rules/disks.ts
function overlaps(a, b) {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (a.radius + b.radius) ** 2;
}
function isInBounds({ x, y, radius }, board = BOARD) {
  return Math.min(x, y, board.width - x, board.height - y) >= radius;
}
function faultOf(disk, others) {
  if (!isInBounds(disk)) return 'out-of-bounds';
  return others.some((other) => overlaps(disk, other)) ? 'overlap' : void 0;
}
var BOARD;
var init_disks = __esm({
  'src/games/disks/rules/disks.ts'() {
    BOARD = { width: 400, height: 300 };
  },
});

// src/games/disks/rules/fit/gaps.ts
function apart(a, b) {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return Math.sqrt(across * across + down * down);
}
function gapsToWalls({ x, y, radius }) {
  return [x - radius, y - radius, BOARD.width - x - radius, BOARD.height - y - radius];
}
var ROUNDING, SAME_PLACE, isSamePlace, gap;
var init_gaps = __esm({
  'src/games/disks/rules/fit/gaps.ts'() {
    init_disks();
    ROUNDING = 0.75;
    SAME_PLACE = 8;
    isSamePlace = (a, b) => a.radius === b.radius && apart(a, b) < SAME_PLACE;
    gap = (a, b) => apart(a, b) - a.radius - b.radius;
  },
});

// src/games/disks/rules/fit/corners.ts
function meeting(a, fromA, b, fromB) {
  const span = apart(a, b);
  const along = (span * span + fromA * fromA - fromB * fromB) / (2 * span);
  const aside = leg(fromA, along);
  const across = (b.x - a.x) / span;
  const down = (b.y - a.y) / span;
  return { x: a.x + along * across - aside * down, y: a.y + along * down + aside * across };
}
function centersAround(a, near, reach) {
  const fromA = a.radius + reach;
  const centers = [];
  for (const x of [reach, BOARD.width - reach]) {
    const down = leg(fromA, x - a.x);
    if (down > 0) centers.push({ x, y: a.y - down }, { x, y: a.y + down });
  }
  for (const y of [reach, BOARD.height - reach]) {
    const across = leg(fromA, y - a.y);
    if (across > 0) centers.push({ x: a.x - across, y }, { x: a.x + across, y });
  }
  for (const b of near) {
    const fromB = b.radius + reach;
    centers.push(meeting(a, fromA, b, fromB), meeting(b, fromB, a, fromA));
  }
  return centers;
}
function isFree(disk, near, slack) {
  const { x, y, radius } = disk;
  if (Math.min(x, y, BOARD.width - x, BOARD.height - y) < radius + slack) return false;
  for (const other of near) if (gap(disk, other) < slack) return false;
  return true;
}
function cornerAt(disk, lying) {
  let first = Infinity;
  let second = Infinity;
  let third = Infinity;
  const consider = (room) => {
    if (room >= third) return;
    third = Math.max(second, room);
    second = Math.min(second, Math.max(first, room));
    first = Math.min(first, room);
  };
  for (const room of gapsToWalls(disk)) consider(room);
  for (const other of lying) consider(gap(disk, other));
  return { x: disk.x, y: disk.y, radius: disk.radius, looseness: third };
}
function fill(space, { x, y, radius }, radii = space.radii) {
  const { slack } = space;
  const added = { x, y, radius };
  const lying = [...space.lying, added];
  const corners = [];
  for (const corner of space.corners) {
    const room = gap(corner, added);
    if (room < slack || !radii.includes(corner.radius)) continue;
    corners.push(room < corner.looseness ? cornerAt(corner, lying) : corner);
  }
  const gaps = space.lying.map((other) => gap(added, other));
  for (const radius2 of new Set(radii)) {
    const reach = radius2 + slack + ROUNDING;
    const near = space.lying.filter((_, index) => gaps[index] < 2 * reach);
    for (const center of centersAround(added, near, reach)) {
      const disk = { x: Math.round(center.x), y: Math.round(center.y), radius: radius2 };
      if (isFree(disk, near, slack)) corners.push(cornerAt(disk, lying));
    }
  }
  return { radii, slack, lying, corners };
}
function spaceAmong(lying, radii, slack = 0) {
  const sizes = [...new Set(radii)];
  const corners = sizes.flatMap((radius) => {
    const [across, down] = [BOARD.width, BOARD.height].map((side) => [
      radius + slack,
      side - radius - slack,
    ]);
    return across.flatMap((x) => down.map((y) => cornerAt({ x, y, radius }, [])));
  });
  return lying.reduce((space, thing) => fill(space, thing), {
    radii: sizes,
    slack,
    lying: [],
    corners,
  });
}
function distinct(corners) {
  const kept2 = [];
  for (const corner of [...corners].sort((a, b) => a.looseness - b.looseness))
    if (!kept2.some((other) => isSamePlace(other, corner))) kept2.push(corner);
  return kept2;
}
var leg, cornersFor;
var init_corners = __esm({
  'src/games/disks/rules/fit/corners.ts'() {
    init_disks();
    init_gaps();
    leg = (long, short) => Math.sqrt(long * long - short * short);
    cornersFor = ({ corners }, radius) => corners.filter((corner) => corner.radius === radius);
  },
});

// src/games/disks/rules/fit/least-by.ts
function leastBy(items, costOf) {
  let best;
  let least = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) [best, least] = [item, cost];
  }
  return best;
}
var init_least_by = __esm({
  'src/games/disks/rules/fit/least-by.ts'() {},
});

// src/games/disks/rules/fit/pack.ts
function heapOf({ radii, slack }, random) {
  const within = (most) => random(2 * most + 1) - most;
  const middle = { x: BOARD.width / 2 + within(DRIFT.x), y: BOARD.height / 2 + within(DRIFT.y) };
  const waiting = [...radii];
  const take = () => waiting.splice(random(waiting.length), 1)[0];
  const first = { ...middle, radius: take() };
  const radius = take();
  const reach = first.radius + radius + slack + ROUNDING;
  const down = within(Math.min(Math.floor(reach), BOARD.height / 2 - DRIFT.y - radius - slack));
  const across = Math.round(Math.sqrt(reach * reach - down * down)) * (2 * random(2) - 1);
  const second = { x: first.x + across, y: first.y + down, radius };
  const costOf = (corner) =>
    Math.min(corner.looseness, DISK_COST.mostLoose) +
    random(DISK_COST.chance) +
    DISK_COST.aUnitOut * apart(corner, middle);
  let space = spaceAmong([first, second], radii, slack);
  while (waiting.length > 0) {
    const disk = leastBy(cornersFor(space, take()), costOf);
    if (!disk) return void 0;
    space = fill(space, disk, [...waiting]);
  }
  return [...space.lying];
}
function stonesAround(disks, { stoneRadii, slack }) {
  const costOf = (corner) => {
    let cost = Math.min(corner.looseness, STONE_COST.mostLoose);
    for (const disk of disks) if (gap(corner, disk) < HUG_GAP) cost += STONE_COST.aHug;
    return cost + STONE_COST.aUnitOfRadius * corner.radius;
  };
  let space = spaceAmong(disks, stoneRadii, slack);
  while (space.corners.length > 0) {
    const { corners } = space;
    const stillFitting = space.radii.filter((size) =>
      corners.some(({ radius }) => radius === size),
    );
    space = fill(space, leastBy(corners, costOf), stillFitting);
  }
  return space.lying.slice(disks.length);
}
function pack(materials, random) {
  const disks = heapOf(materials, random);
  if (!disks) return void 0;
  const stones = stonesAround(disks, materials);
  return { stones, solution: disks.sort((a, b) => b.radius - a.radius) };
}
var DRIFT, DISK_COST, STONE_COST, HUG_GAP;
var init_pack = __esm({
  'src/games/disks/rules/fit/pack.ts'() {
    init_disks();
    init_corners();
    init_gaps();
    init_least_by();
    DRIFT = { x: 50, y: 30 };
    DISK_COST = { mostLoose: 20, chance: 12, aUnitOut: 0.25 };
    STONE_COST = { mostLoose: 12, aUnitOfRadius: -0.2, aHug: -4 };
    HUG_GAP = 4;
  },
});

// src/games/disks/rules/fit/search.ts
function search(lying, radii, mostMistakes) {
  let mistakes = 0;
  function finish(space, left, ruledOut) {
    if (left.length === 0) return [];
    const cornersBySize = [...new Set(left)].map((radius) => cornersFor(space, radius));
    if (cornersBySize.some((corners) => corners.length === 0)) return void 0;
    const choices = distinct(cornersBySize.flat())
      .filter((corner) => !ruledOut.some((other) => isSamePlace(other, corner)))
      .slice(0, CHOICES);
    for (const [index, disk] of choices.entries()) {
      const rest = left.filter((_, at) => at !== left.indexOf(disk.radius));
      const others = finish(fill(space, disk, rest), rest, [
        ...ruledOut,
        ...choices.slice(0, index),
      ]);
      if (others) return [{ x: disk.x, y: disk.y, radius: disk.radius }, ...others];
      if (++mistakes > mostMistakes) return void 0;
    }
    return void 0;
  }
  const disks = finish(spaceAmong(lying, radii), radii, []);
  return disks && { disks, mistakes };
}
var CHOICES;
var init_search = __esm({
  'src/games/disks/rules/fit/search.ts'() {
    init_corners();
    init_gaps();
    CHOICES = 3;
  },
});

// src/games/disks/rules/fit/sizes.ts
var RADII;
var init_sizes = __esm({
  'src/games/disks/rules/fit/sizes.ts'() {
    RADII = [19, 24, 31, 39, 49];
  },
});

// src/games/disks/rules/fit/generate.ts
function winsAny({ chance, overlap }, games, { stones, radii, random }) {
  const start2 = spaceAmong(stones, radii, -overlap);
  const costOf = ({ looseness }) => looseness + (chance * random(1024)) / 1024;
  return Array.from({ length: games }).some(() => {
    let space = start2;
    for (const [slot, radius] of radii.entries()) {
      const disk = leastBy(cornersFor(space, radius), costOf);
      if (!disk) return false;
      space = fill(space, disk, radii.slice(slot + 1));
    }
    return true;
  });
}
function* generate(seed, difficulty) {
  const { trays, mostMistakes, wantsTrap, tests, ...materials } = RECIPES[difficulty];
  const random = seededRandom(`fit ${difficulty} ${seed}`);
  const radii = Array.from(trays[random(trays.length)], (size) => RADII[Number(size)]);
  let best;
  for (let count = 0; count < MOST_CANDIDATES || !best; count++) {
    const progress = Math.min(1, count / MOST_CANDIDATES);
    yield progress;
    const layout = pack({ ...materials, radii }, random);
    const way = layout && search(layout.stones, radii, mostMistakes);
    if (!way || (wantsTrap && way.mistakes === 0 && count < CANDIDATES_FOR_TRAP)) continue;
    const trial = { stones: layout.stones, radii, random };
    let passed = 0;
    for (; tests[passed]?.(trial); passed++) yield progress;
    if (passed === tests.length) return layout;
    if (!best || passed > best.passed) best = { layout, passed };
  }
  return best.layout;
}
var MOST_CANDIDATES, CANDIDATES_FOR_TRAP, SNUG, PUSHY, RANDOM, beats, losesTo, RECIPES;
var init_generate = __esm({
  'src/games/disks/rules/fit/generate.ts'() {
    init_random();
    init_corners();
    init_least_by();
    init_pack();
    init_search();
    init_sizes();
    MOST_CANDIDATES = 64;
    CANDIDATES_FOR_TRAP = 24;
    SNUG = { chance: 3, overlap: 0 };
    PUSHY = { chance: 6, overlap: 1.5 };
    RANDOM = { chance: 1e6, overlap: 0 };
    beats = (bot, games) => (trial) => !winsAny(bot, games, trial);
    losesTo = (bot, games) => (trial) => winsAny(bot, games, trial);
    RECIPES = {
      easy: {
        trays: ['4432', '4431', '4332', '4322', '4321', '4421'],
        stoneRadii: [46, 42, 38, 34, 30, 26, 22, 18, 14],
        slack: 3,
        mostMistakes: 0,
        tests: [losesTo(SNUG, 1), losesTo(RANDOM, 1)],
      },
      medium: {
        trays: ['4433221', '4332221', '4332211', '4432211', '4333210', '4433210'],
        stoneRadii: [42, 38, 34, 30, 26, 23, 20, 17, 14],
        slack: 1,
        mostMistakes: 0,
        tests: [beats(RANDOM, 6)],
      },
      hard: {
        trays: ['4332221110', '4333222110', '4433221110', '4332222111', '4333221100', '4432221110'],
        stoneRadii: [38, 35, 32, 29, 26, 23, 20, 17, 14, 11],
        slack: 1,
        mostMistakes: 30,
        wantsTrap: true,
        tests: [beats(SNUG, 8), beats(PUSHY, 12), beats(RANDOM, 20)],
      },
    };
  },
});

// src/games/disks/rules/fit/layouts.ts
function* make(puzzle) {
  const layout = yield* generate(puzzle.seed, puzzle.difficulty);
  kept.set(keyOf(puzzle), layout);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value);
  return layout;
}
function prepare(puzzle, run) {
  if (!kept.has(keyOf(puzzle))) return runInSlices(make(puzzle), run).then(() => void 0);
}
var MOST_KEPT, kept, keyOf, layoutOf;
var init_layouts = __esm({
  'src/games/disks/rules/fit/layouts.ts'() {
    init_run_in_slices();
    init_work();
    init_generate();
    MOST_KEPT = 64;
    kept = /* @__PURE__ */ new Map();
    keyOf = ({ difficulty, seed }) => `${difficulty} ${seed}`;
    layoutOf = (puzzle) => kept.get(keyOf(puzzle)) ?? runAtOnce(make(puzzle));
  },
});

// src/games/disks/rules/fit/stars.ts
function stars({ solution, tries, hints }) {
  if (hints > 1) return 1;
  return 1 + Object.values(triesFor(solution.length)).filter((most) => tries <= most).length;
}
var triesFor;
var init_stars = __esm({
  'src/games/disks/rules/fit/stars.ts'() {
    triesFor = (diskCount) => ({ three: 2 * diskCount, two: 5 * diskCount });
  },
});

// src/games/disks/rules/fit/table.ts
function start(table, { stones, solution }) {
  const tray = solution.map(({ radius }, slot) => ({ slot, radius, color: RADII.indexOf(radius) }));
  const deal = (slot) => tray[slot];
  return { ...table, stones, solution, deal, disks: [], tray, history: [], tries: 0, hints: 0 };
}
function isMove(value) {
  if (!isRecord(value)) return false;
  const { place = [], lift = [], hint = true, ...unknown } = value;
  const isWholes = (list) => isList(list) && list.every(Number.isSafeInteger);
  const isPlacing = isList(place) && place.every((each) => isWholes(each) && each.length === 3);
  return isPlacing && isWholes(lift) && hint === true && Object.keys(unknown).length === 0;
}
function lay(table, disks) {
  table.disks = disks;
  table.tray = table.solution
    .map((_, slot) => table.deal(slot))
    .filter(({ slot }) => !disks.some((disk) => disk.slot === slot));
  if (table.tray.length === 0) table.outcome = 'fitted';
}
function apply(table, move, isRedo) {
  const { place = [], lift = [], hint } = move;
  const { stones, solution, disks } = table;
  const lying = (slot) => disks.find((disk) => disk.slot === slot);
  const slots = [...place.map(([slot]) => slot), ...lift];
  const isNamedOnce = (slot, index) => slots.indexOf(slot) === index;
  if (!slots.every((slot, index) => solution[slot] && isNamedOnce(slot, index))) return false;
  if (!lift.every(lying) || (hint && !table.isAssisted)) return false;
  const placed = place.map(([slot, x, y]) => ({ ...table.deal(slot), x, y }));
  const shifts = placed.map((disk) => {
    const before = lying(disk.slot);
    return before ? apart(before, disk) : Infinity;
  });
  if (lift.length === 0 && shifts.every((shift) => shift === 0)) return false;
  const after = disks.filter(({ slot }) => !slots.includes(slot));
  for (const disk of placed.reverse()) {
    if (faultOf(disk, [...stones, ...after])) return false;
    after.push(disk);
  }
  table.history.push(disks);
  lay(table, after);
  if (isRedo) return true;
  if (hint) table.hints++;
  else table.tries += shifts.filter((shift) => shift > MOST_NUDGE).length;
  return true;
}
function revert(table) {
  lay(table, table.history.pop());
}
var MOST_NUDGE;
var init_table = __esm({
  'src/games/disks/rules/fit/table.ts'() {
    init_checks();
    init_disks();
    init_gaps();
    init_sizes();
    MOST_NUDGE = 18;
  },
});

// src/games/disks/rules/fit/rules.ts
var rules_exports = {};
__export(rules_exports, {
  apply: () => apply,
  isMove: () => isMove,
  layoutOf: () => layoutOf,
  prepare: () => prepare,
  revert: () => revert,
  stars: () => stars,
  start: () => start,
});
var init_rules = __esm({
  'src/games/disks/rules/fit/rules.ts'() {
    init_layouts();
    init_stars();
    init_table();
  },
});

// tests/bench/fit.ts
import { randomInt } from 'node:crypto';

// src/core/ids.ts
var LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';
function randomText(length) {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join('');
}
var randomSeed = () => randomText(7);

// src/games/disks/rules/choices.ts
var MODES = ['classic', 'zen', 'pop', 'fit'];
var DEFAULT_TIME_LIMIT = '5';
var DIFFICULTIES = ['easy', 'medium', 'hard'];
var DEFAULT_DIFFICULTY = 'medium';

// tests/unit/disks/fit/bots.ts
var [WIDTH, HEIGHT] = [400, 300];
var TOLERANCE = 1e-6;
function gapsOf({ x, y, radius }, lying) {
  const toCircles = lying.map((other) => Math.hypot(x - other.x, y - other.y) - other.radius);
  return [x, y, WIDTH - x, HEIGHT - y, ...toCircles]
    .map((reach) => reach - radius)
    .sort((a, b) => a - b);
}
function nooksAmong(lying, radius) {
  const [xs, ys] = [WIDTH, HEIGHT].map((side) => [radius, side - radius]);
  const centers = xs.flatMap((x) => ys.map((y) => ({ x, y })));
  for (const [index, a] of lying.entries()) {
    const reach = a.radius + radius;
    const turns = [
      ...xs.map((x) => [0, Math.acos((x - a.x) / reach)]),
      ...ys.map((y) => [Math.PI / 2, Math.acos((y - a.y) / reach)]),
      ...lying.slice(index + 1).map((b) => {
        const span = Math.hypot(b.x - a.x, b.y - a.y);
        const cosine = (reach ** 2 + span ** 2 - (b.radius + radius) ** 2) / (2 * reach * span);
        return [Math.atan2(b.y - a.y, b.x - a.x), Math.acos(cosine)];
      }),
    ];
    for (const [toward, turn] of turns.filter(([, turn2]) => !Number.isNaN(turn2)))
      for (const angle of [toward - turn, toward + turn])
        centers.push({ x: a.x + reach * Math.cos(angle), y: a.y + reach * Math.sin(angle) });
  }
  const isClear = ({ x, y }) =>
    Math.min(x, y, WIDTH - x, HEIGHT - y) > radius - TOLERANCE &&
    lying.every((b) => (x - b.x) ** 2 + (y - b.y) ** 2 > (radius + b.radius) ** 2 - TOLERANCE);
  return centers
    .filter(isClear)
    .map((center) => ({ ...center, radius, gaps: gapsOf({ ...center, radius }, lying) }));
}
function placeLargestFirst({ stones, solution }, choose) {
  const lying = [...stones];
  for (const radius of solution.map(({ radius: radius2 }) => radius2).sort((a, b) => b - a)) {
    const nooks2 = nooksAmong(lying, radius);
    if (nooks2.length === 0) return false;
    lying.push(choose(nooks2));
  }
  return true;
}
var SNUGNESS = {
  'third gap': (gaps) => gaps[2],
  'third and fourth gap': (gaps) => gaps[2] + gaps[3],
  'most contacts': (gaps) => gaps[2] / 100 - gaps.filter((gap2) => gap2 <= 4).length,
};
var snugBotWins = (layout, measure2 = SNUGNESS['third gap']) =>
  placeLargestFirst(layout, (nooks2) =>
    nooks2.reduce((best, nook) => (measure2(nook.gaps) < measure2(best.gaps) ? nook : best)),
  );
var randomBotWins = (layout, random) =>
  placeLargestFirst(layout, (nooks2) => nooks2[random(nooks2.length)]);
function randomBotShare(layout, random, games) {
  return Array.from({ length: games }).filter(() => randomBotWins(layout, random)).length / games;
}

// src/core/geometry.ts
var FULL_TURN = 2 * Math.PI;
function between(a, b, share) {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

// src/core/clock.ts
var Clock = class {
  #now;
  #bankedMs = 0;
  #runningSince;
  constructor(now) {
    this.#now = now;
  }
  get elapsedMs() {
    const runningMs = this.#runningSince === void 0 ? 0 : this.#now() - this.#runningSince;
    return this.#bankedMs + Math.max(0, Math.round(runningMs));
  }
  start() {
    this.#runningSince ??= this.#now();
  }
  stop(atMs = this.elapsedMs) {
    this.#bankedMs = atMs;
    this.#runningSince = void 0;
  }
};

// src/core/session.ts
init_errors();

// src/core/options.ts
init_errors();
init_random();
var optionErrors = {
  'bad-attribute': '\u201C{value}\u201D is not a known {name}. Use one of: {allowed}.',
  'too-long': 'This {name} has {count} characters. The limit is {limit}.',
};
var optionError = errorsFrom(optionErrors);
function readChoice(name, value, choices) {
  const choice = choices.find((each) => each === value.trim().toLowerCase());
  if (choice) return choice;
  throw optionError('bad-attribute', { name, value, allowed: choices.join(', ') });
}
function fits(options, wanted) {
  return Object.keys(wanted).every((name) => options[name] === wanted[name]);
}
var isSamePuzzle = (a, b) => fits(a, b) && fits(b, a);

// src/core/result.ts
init_checks();
init_errors();
var capStars = (stars2, isAssisted) => Math.min(stars2, isAssisted ? 2 : 3);
var resultErrors = {
  'bad-result': 'A result was left out: its \u201C{field}\u201D is missing or of the wrong kind.',
};
var resultError = errorsFrom(resultErrors);

// src/core/saved-game.ts
init_checks();
init_errors();
var SAVE_VERSION = 2;
var saveErrors = {
  'damaged-save': 'This saved game is damaged and cannot be opened.',
  'newer-save': 'This saved game comes from a newer version. Update to open it.',
  'overlong-save': 'This saved game has too many moves to be opened.',
  'wrong-game': 'This is a save of another game ({game}).',
};
var saveError = errorsFrom(saveErrors);
function refuseNewer(value) {
  if (isRecord(value) && isNumber(value.version) && value.version > SAVE_VERSION) {
    throw saveError('newer-save');
  }
}
var isTime = (value) => isWhole(value, 0, Number.MAX_SAFE_INTEGER);
function isEntry(value) {
  if (!isList(value) || !isTime(value[0])) return false;
  return value.length === 2 || (value.length === 3 && value[2] === 1);
}
function isSavedGame(value) {
  if (!isRecord(value)) return false;
  const { version, game, id, puzzle, log, elapsedMs, view } = value;
  const isNamed = typeof game === 'string' && typeof id === 'string' && id !== '';
  const isLogged = isList(log) && log.every(isEntry) && isTime(elapsedMs);
  return (
    isWhole(version, 1, SAVE_VERSION) && isNamed && isLogged && isRecord(puzzle) && isRecord(view)
  );
}

// src/core/session.ts
init_work();
var ENTRIES_A_STEP = 64;
var EFFORT = { ofEntry: 650, ofMove: 100, most: 15e7, allowedPerEntry: 1e3 };
var puzzleError = errorsFrom({ 'other-puzzle': 'This is a save of another puzzle.' });
var Session = class _Session {
  rules;
  puzzle;
  state;
  log = [];
  id;
  #view = {};
  #now;
  #clock;
  /** Moves in the groups that one undo takes back. */
  #done = [];
  #undone = [];
  #hasStarted = false;
  #isAssisted = false;
  #isPaused = false;
  #effortLeft = Infinity;
  constructor(rules2, puzzle, id, now) {
    this.rules = rules2;
    this.puzzle = puzzle;
    this.state = rules2.start(puzzle);
    this.id = id;
    this.#now = now;
    this.#clock = new Clock(now);
  }
  /** Replays a save, or throws a `GameError`. A game in progress comes back paused. */
  static restore(rules2, saved, now, how) {
    return runAtOnce(_Session.restoreInSteps(rules2, saved, now, how));
  }
  /** The same, as work that can be paused. */
  static *restoreInSteps(rules2, saved, now, { options, isTrusted, allowsAnyLength } = {}) {
    refuseNewer(saved);
    if (!isSavedGame(saved)) throw saveError('damaged-save');
    if (saved.game !== rules2.game) throw saveError('wrong-game', { game: saved.game });
    try {
      const puzzle = rules2.readPuzzle(saved.puzzle, saved.view);
      if (options && !isSamePuzzle(rules2.options(puzzle), options))
        throw puzzleError('other-puzzle');
      const session = new _Session(rules2, puzzle, saved.id, now);
      const limit = EFFORT.most + (allowsAnyLength ? saved.log.length * EFFORT.allowedPerEntry : 0);
      yield* session.#replay(saved.log, saved.elapsedMs, isTrusted ? Infinity : limit);
      session.#view = copyOf(saved.view);
      return session;
    } catch (failure) {
      const isExplained =
        failure instanceof GameError && ['other-puzzle', 'overlong-save'].includes(failure.code);
      throw isExplained ? failure : saveError('damaged-save');
    }
  }
  get view() {
    return this.#view;
  }
  get status() {
    if (this.outcome) return 'ended';
    if (this.#isPaused) return 'paused';
    return this.#hasStarted ? 'playing' : 'ready';
  }
  get outcome() {
    return this.rules.outcome(this.state);
  }
  get score() {
    return this.rules.score(this.state);
  }
  /** For a game that has ended. */
  get stars() {
    return capStars(this.rules.stars(this.state), this.isAssisted);
  }
  get elapsedMs() {
    return this.#clock.elapsedMs;
  }
  get hasStarted() {
    return this.#hasStarted;
  }
  /** Begun and not yet ended. */
  get isUnderway() {
    return this.#hasStarted && !this.outcome;
  }
  get options() {
    return this.rules.options(this.puzzle);
  }
  /** The puzzle as a save holds it. */
  get savedPuzzle() {
    return this.rules.writePuzzle?.(this.puzzle) ?? this.puzzle;
  }
  get isAssisted() {
    const isHelped = this.#hasStarted && Boolean(this.rules.helpsEveryMove?.(this.puzzle));
    return this.#isAssisted || isHelped || this.#showsHelp(this.#view);
  }
  get canUndo() {
    return !this.outcome && this.#done.length > 0;
  }
  get canRedo() {
    return !this.outcome && this.#undone.length > 0;
  }
  /** Returns whether the action was taken. A `joined` move is undone with the one before it. */
  act(action, joined = false) {
    if (this.#isPaused && action !== 'assist') return false;
    const atMs = this.elapsedMs;
    if (action !== 'assist' && this.#showsHelp(this.#view)) this.#enter([atMs, 'assist']);
    if (!this.#enter(joined ? [atMs, action, 1] : [atMs, action])) return false;
    if (this.outcome) this.#clock.stop(atMs);
    else if (this.status === 'playing') this.#clock.start();
    return true;
  }
  /** Takes an entry of a log that is known to be legal. */
  replayEntry(entry) {
    this.#enter(entry);
  }
  /** A view that shows help marks the game as assisted, for good. */
  setView(view) {
    if (this.#showsHelp(view) !== this.#showsHelp(this.#view)) this.act('assist');
    this.#view = view;
  }
  pause() {
    this.#isPaused = true;
    this.#clock.stop();
  }
  resume() {
    this.#isPaused = false;
    if (this.status === 'playing') this.#clock.start();
  }
  /** A copy that shares nothing with the running game. */
  save() {
    const { id, savedPuzzle: puzzle, log, elapsedMs, view } = this;
    const game = this.rules.game;
    return copyOf({ version: SAVE_VERSION, game, id, puzzle, log, elapsedMs, view });
  }
  /** Another game, replayed from this one's save with some `changes`, such as a new id. */
  copy(changes) {
    return _Session.restore(this.rules, { ...this.save(), ...changes }, this.#now, {
      isTrusted: true,
    });
  }
  /** The result of a game that has ended. `label` is its variant as people read it. */
  result(label, endedAt) {
    const { id, rules: rules2, puzzle, score, elapsedMs, outcome, isAssisted: assisted } = this;
    if (!outcome) return void 0;
    const variant = rules2.variant(puzzle);
    const result = {
      ...(rules2.bestScore && { bestScore: rules2.bestScore(this.state) }),
      ...(rules2.recordsStars?.(puzzle) && { earnedStars: this.stars }),
      id,
      game: rules2.game,
      variant,
      options: this.options,
      label,
      score,
      elapsedMs,
      outcome,
      assisted,
      endedAt,
    };
    return rules2.isRanked?.(puzzle) === false ? { ...result, ranked: false } : result;
  }
  #showsHelp(view) {
    return !this.outcome && Boolean(this.rules.showsHelp?.(view));
  }
  *#replay(log, elapsedMs, mostEffort) {
    this.#effortLeft = mostEffort;
    this.#spend(log.length * EFFORT.ofEntry);
    let latestMs = 0;
    for (let from = 0; from < log.length; from += ENTRIES_A_STEP) {
      yield from / log.length;
      for (const entry of copyOf(log.slice(from, from + ENTRIES_A_STEP))) {
        if (entry[0] < latestMs || !this.#enter(entry)) throw saveError('damaged-save');
        latestMs = entry[0];
      }
    }
    this.#clock.stop(this.status === 'playing' ? Math.max(latestMs, elapsedMs) : latestMs);
    this.#isPaused = this.#hasStarted;
    this.#effortLeft = Infinity;
  }
  #spend(effort) {
    this.#effortLeft -= effort;
    if (this.#effortLeft < 0) throw saveError('overlong-save');
  }
  #apply(move, context) {
    if (!this.rules.apply(this.state, move, context)) return false;
    this.#spend(EFFORT.ofMove + (this.rules.effort?.(this.state) ?? 0));
    return true;
  }
  #enter(entry) {
    if (this.outcome || !this.#perform(entry)) return false;
    this.log.push(entry);
    return true;
  }
  #perform([atMs, action, joined]) {
    if (action === 'assist') return this.#assist();
    if (action === 'undo') return this.#undo();
    if (action === 'redo') return this.#redo(atMs);
    const { rules: rules2 } = this;
    if (!rules2.isMove(action) || !this.#apply(action, { atMs, isRedo: false })) {
      return false;
    }
    this.#hasStarted = true;
    if (rules2.allowsUndo?.(this.puzzle)) {
      const group = joined && this.#done.at(-1);
      if (group) group.push(action);
      else this.#done.push([action]);
      this.#undone = [];
    }
    return true;
  }
  #assist() {
    if (this.#isAssisted) return false;
    this.#isAssisted = true;
    this.rules.assist?.(this.state);
    return true;
  }
  #undo() {
    const group = this.#done.pop();
    if (!group) return false;
    group.forEach(() => this.rules.revert?.(this.state));
    this.#undone.push(group);
    return true;
  }
  #redo(atMs) {
    const group = this.#undone.at(-1);
    if (!group) return false;
    const refusedAt = group.findIndex((move) => !this.#apply(move, { atMs, isRedo: true }));
    if (refusedAt >= 0) {
      for (let count = 0; count < refusedAt; count++) this.rules.revert?.(this.state);
      return false;
    }
    this.#done.push(this.#undone.pop());
    return true;
  }
};
function copyOf(value) {
  return JSON.parse(JSON.stringify(value));
}

// tests/unit/disks/fit/play.ts
init_rules();
init_search();

// src/games/disks/rules/fit/nooks.ts
init_corners();
init_gaps();

// src/games/disks/rules/fit/settle.ts
init_checks();
init_disks();
init_corners();
init_gaps();
init_least_by();

// src/games/disks/rules/fit/squeeze.ts
init_checks();
init_disks();
init_gaps();
init_table();
var MOST_PUSHES = 600;
var OVERSHOOT = 0.25;
function push(body, across, down) {
  const { exact, radius } = body;
  exact.x = clamp(exact.x + across, radius, BOARD.width - radius);
  exact.y = clamp(exact.y + down, radius, BOARD.height - radius);
  body.x = Math.round(exact.x);
  body.y = Math.round(exact.y);
}
function wayOut(disk, other) {
  const reach = disk.radius + other.radius;
  const span = apart(disk, other);
  if (span >= reach) return void 0;
  if (span === 0) return { x: reach, y: 0 };
  const share = (reach - span + OVERSHOOT) / span;
  return { x: (disk.x - other.x) * share, y: (disk.y - other.y) * share };
}
function squeeze(stones, disks) {
  const bodies = disks.map(({ x, y, radius }) => ({ x, y, radius, exact: { x, y } }));
  const restless = new Set(bodies.slice(0, 1));
  push(bodies[0], 0, 0);
  let pushes = 0;
  for (const body of restless) {
    if (++pushes > MOST_PUSHES) return void 0;
    restless.delete(body);
    for (const other of bodies) {
      const way = other !== body && wayOut(body, other);
      if (!way) continue;
      push(body, way.x / 2, way.y / 2);
      push(other, -way.x / 2, -way.y / 2);
      restless.add(other).add(body);
    }
    for (const stone of stones) {
      const way = wayOut(body, stone);
      if (!way) continue;
      push(body, way.x, way.y);
      restless.add(body);
    }
  }
  if (bodies.some((body, index) => apart(body, disks[index]) > MOST_NUDGE)) return void 0;
  return bodies.map(({ x, y }, index) => ({ ...disks[index], x, y }));
}

// src/games/disks/rules/fit/settle.ts
var PULL = 10;
var REACH = 30;
function moveFor({ disk, nudged }) {
  return { place: [disk, ...nudged].map(({ slot, x, y }) => [slot, x, y]) };
}
function obstaclesFor({ stones, disks }, slot) {
  return [...stones, ...disks.filter((disk) => disk.slot !== slot)];
}
function squeezeIn({ stones, disks }, aimed) {
  const others = disks.filter(({ slot }) => slot !== aimed.slot);
  const [disk, ...after] = squeeze(stones, [aimed, ...others]) ?? [];
  return disk && { disk, nudged: after.filter((other, index) => apart(other, others[index]) > 0) };
}
var rounded = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });
function against(other, disk) {
  const share = (other.radius + disk.radius + ROUNDING) / apart(other, disk);
  return { ...disk, ...rounded(between(other, disk, share)) };
}
function settle(table, slot, aim) {
  const { radius, color } = table.deal(slot);
  const x = clamp(aim.x, radius, BOARD.width - radius);
  const y = clamp(aim.y, radius, BOARD.height - radius);
  const aimed = { slot, radius, color, ...rounded({ x, y }) };
  const near = obstaclesFor(table, slot).filter((other) => gap(aimed, other) <= REACH + ROUNDING);
  const missOf = (spot) => apart(spot, aimed);
  const nearest = (spots, reach) => {
    const spot = leastBy(spots, missOf);
    return spot && missOf(spot) <= reach
      ? { disk: { ...aimed, x: spot.x, y: spot.y }, nudged: [] }
      : void 0;
  };
  const { corners } = spaceAmong(near, [radius]);
  const free = [aimed, ...near.map((other) => against(other, aimed))].filter(
    (spot) => !faultOf(spot, near),
  );
  return (
    nearest(corners, PULL) ??
    nearest(free, PULL) ??
    squeezeIn(table, aimed) ??
    nearest([...corners, ...free], REACH)
  );
}

// src/games/disks/rules/fit/nooks.ts
var TIGHTNESS = [2, 5];
function nooks(table, slot) {
  const { radius, color } = table.deal(slot);
  const obstacles = obstaclesFor(table, slot);
  const cornersWith = (slack) =>
    distinct(spaceAmong(obstacles, [radius], slack).corners).map(({ x, y }) => ({
      slot,
      radius,
      color,
      x,
      y,
    }));
  const found = cornersWith(0).map((disk) => ({ disk, nudged: [] }));
  const isNew = (place) => !found.some(({ disk }) => isSamePlace(disk, place));
  for (const tight of TIGHTNESS.flatMap((tightness) => cornersWith(-tightness))) {
    const landing = isNew(tight) && squeezeIn(table, tight);
    if (landing && isNew(landing.disk)) found.push(landing);
  }
  return found.sort((a, b) => a.disk.y - b.disk.y || a.disk.x - b.disk.x);
}

// src/games/disks/rules/load-fit.ts
init_loading();

// src/core/maybe-promise.ts
function andThen(value, next) {
  return value instanceof Promise ? value.then(next) : next(value);
}

// src/games/disks/rules/options.ts
init_checks();
init_errors();
var TICK_MS = 100;
var LEAST_TICKS = 10;
var MOST_TICKS = 36e3;
var TICKS_A_SECOND = 1e3 / TICK_MS;
var isFitPuzzle = (puzzle) => puzzle.mode === 'fit';
var diskErrors = {
  'bad-time-limit': '\u201C{value}\u201D is not a time limit. Use 1 to {limit} seconds, or off.',
};
var diskError = errorsFrom(diskErrors);
var parseDifficulty = (text = DEFAULT_DIFFICULTY) => readChoice('difficulty', text, DIFFICULTIES);
function timeLimitOf(ticks) {
  return ticks === 0 ? 'off' : String(ticks / TICKS_A_SECOND);
}
function puzzleFrom({ seed = '', mode, difficulty, 'time-limit': limit = DEFAULT_TIME_LIMIT }) {
  if (mode === 'fit') return { seed, mode, ticks: 0, difficulty: parseDifficulty(difficulty) };
  if (mode === 'zen' || mode === 'pop') return { seed, mode, ticks: 0 };
  return { seed, mode: 'classic', ticks: Math.round(Number(limit) * TICKS_A_SECOND) || 0 };
}
function optionsOf({ seed, mode, ticks, difficulty }) {
  if (difficulty) return { mode, difficulty, seed };
  return mode !== 'classic' ? { mode, seed } : { mode, 'time-limit': timeLimitOf(ticks), seed };
}
function savedPuzzleFrom(value) {
  if (!isRecord(value)) return void 0;
  const { seed, ticks } = value;
  const mode = MODES.find((each) => each === value.mode);
  const hasTicks = ticks === 0 || (mode === 'classic' && isWhole(ticks, LEAST_TICKS, MOST_TICKS));
  if (typeof seed !== 'string' || !mode || !hasTicks) return void 0;
  if (mode !== 'fit') return { seed, mode, ticks };
  const difficulty = DIFFICULTIES.find((each) => each === value.difficulty);
  return difficulty && { seed, mode, ticks, difficulty };
}

// src/games/disks/rules/load-fit.ts
var fitCode = new LazyModule(() => Promise.resolve().then(() => (init_rules(), rules_exports)));
function fit() {
  if (!fitCode.value) throw loadError('part-not-loaded');
  return fitCode.value;
}
function prepareFit(puzzle, run) {
  if (!puzzle || !isFitPuzzle(puzzle)) return;
  return andThen(fitCode.value ?? fitCode.load(), ({ prepare: prepare2 }) => prepare2(puzzle, run));
}

// src/games/disks/rules/rules.ts
init_checks();

// src/games/disks/rules/deal.ts
init_random();
var RADIUS = { least: 10, most: 44 };
var COLOR_COUNT = 15;
function dealOf(next) {
  const dealt = [];
  return (turn) => {
    while (dealt.length <= turn) dealt.push(next(dealt.length));
    return dealt[turn];
  };
}
function dealFrom(seed) {
  const random = seededRandom(seed);
  return dealOf(() => {
    const radius = RADIUS.least + random(RADIUS.most - RADIUS.least + 1);
    return { radius, color: random(COLOR_COUNT) };
  });
}

// src/games/disks/rules/rules.ts
init_disks();

// src/games/disks/rules/pop.ts
init_random();
init_disks();

// src/games/disks/rules/room.ts
init_checks();
init_disks();
function* freeSpans(disks, radius) {
  for (let y = radius; y <= BOARD.height - radius; y++) {
    let left = radius;
    for (const [from, to] of blockedSpans(disks, radius, y)) {
      const right = Math.min(from - 1, BOARD.width - radius);
      if (left <= right) yield { y, left, right };
      left = Math.max(left, to + 1);
    }
    if (left <= BOARD.width - radius) yield { y, left, right: BOARD.width - radius };
  }
}
function blockedSpans(disks, radius, y) {
  const spans = [];
  for (const disk of disks) {
    const squared = (disk.radius + radius) ** 2 - (disk.y - y) ** 2;
    if (squared <= 0) continue;
    const reach = Math.ceil(Math.sqrt(squared)) - 1;
    spans.push([disk.x - reach, disk.x + reach]);
  }
  return spans.sort((a, b) => a[0] - b[0]);
}
function firstFreeSpot(disks, radius) {
  const [span] = freeSpans(disks, radius);
  return span && { x: span.left, y: span.y };
}
function parOf(deal) {
  const disks = [];
  for (;;) {
    const { radius } = deal(disks.length);
    const spot = firstFreeSpot(disks, radius);
    if (!spot) return disks.length;
    disks.push({ ...spot, radius });
  }
}

// src/games/disks/rules/pop.ts
var TRAY_SIZE = 3;
var STONE = 4;
var LEAST_GROUP = 3;
var RADIUS2 = { least: 15, most: 34 };
var STONES = { firstTurn: 6, turnsToCertain: 230 };
var TOUCH_GAP = 3;
function popDealFrom(seed) {
  const random = seededRandom(`pop ${seed}`);
  return dealOf((turn) => {
    const isStone = random(STONES.turnsToCertain) < turn - STONES.firstTurn;
    const radius = RADIUS2.least + random(RADIUS2.most - RADIUS2.least + 1);
    return { radius, color: isStone ? STONE : random(STONE) };
  });
}
var touches = (a, b) =>
  (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (a.radius + b.radius + TOUCH_GAP) ** 2;
function groupWith(disks, disk) {
  const group = /* @__PURE__ */ new Set([disk]);
  const kin = disks.filter(({ color }) => color === disk.color && color !== STONE);
  for (const member of group) for (const other of kin) if (touches(member, other)) group.add(other);
  return [...group];
}
function poppedBy(disks, disk) {
  const group = groupWith(disks, disk);
  return group.length >= LEAST_GROUP ? group : [];
}
var pointsFor = (poppedCount) => 1 + poppedCount * poppedCount;

// src/games/disks/rules/rules.ts
var isFit = (table) => isFitPuzzle(table.puzzle);
var EFFORT_A_DISK = 1500;
var POP_STARS = { two: 200, three: 400 };
function nextDisk({ deal, disks, tray }, choice = 0) {
  return tray[choice] ?? deal(disks.length);
}
var nextRadius = (table) => nextDisk(table).radius;
function placeInPop(table, [x, y, choice = -1]) {
  const { tray, disks } = table;
  const chosen = tray[choice];
  if (!chosen || faultOf({ x, y, ...chosen }, disks)) return false;
  const disk = { x, y, ...chosen };
  const popped = (table.popped = poppedBy(disks, disk));
  table.disks = [...disks, disk].filter((each) => !popped.includes(each));
  table.points += pointsFor(popped.length);
  tray[choice] = table.deal(TRAY_SIZE + table.turns++);
  if (!firstFreeSpot(table.disks, Math.min(...tray.map(({ radius }) => radius))))
    table.outcome = 'no-room';
  return true;
}
function allowanceMs({ puzzle, disks }) {
  return Math.max(LEAST_TICKS, puzzle.ticks - disks.length) * TICK_MS;
}
function timeLeftMs(table, atMs) {
  if (!table.isTimed) return Infinity;
  const usedMs = table.disks.length === 0 ? 0 : atMs - table.lastPlacedAtMs;
  return Math.max(0, allowanceMs(table) - Math.floor(usedMs / TICK_MS) * TICK_MS);
}
var rules = {
  game: 'disks',
  start(puzzle) {
    const isPop = puzzle.mode === 'pop';
    const deal = (isPop ? popDealFrom : dealFrom)(puzzle.seed);
    const tray = Array.from({ length: isPop ? TRAY_SIZE : 0 }, (_, turn) => deal(turn));
    const table = {
      puzzle,
      deal,
      disks: [],
      tray,
      turns: 0,
      points: 0,
      popped: [],
      isTimed: puzzle.ticks > 0,
      isAssisted: false,
      lastPlacedAtMs: 0,
    };
    return isFitPuzzle(puzzle) ? fit().start(table, fit().layoutOf(puzzle)) : table;
  },
  apply(table, move, { atMs, isRedo }) {
    if (timeLeftMs(table, atMs) === 0) {
      table.outcome = 'timeout';
      return true;
    }
    if (move === 'timeout') return false;
    if (!Array.isArray(move)) return isFit(table) && fit().apply(table, move, isRedo);
    if (isFit(table)) return false;
    if (table.puzzle.mode === 'pop') return placeInPop(table, move);
    if (move.length > 2) return false;
    const [x, y] = move;
    const disk = { x, y, ...table.deal(table.disks.length) };
    const fault = faultOf(disk, table.disks);
    if (fault && table.puzzle.mode === 'zen') return false;
    if (fault) {
      table.outcome = fault;
      table.offender = disk;
      return true;
    }
    table.disks.push(disk);
    table.lastPlacedAtMs = atMs;
    if (!firstFreeSpot(table.disks, nextRadius(table))) table.outcome = 'no-room';
    return true;
  },
  effort: ({ disks }) => disks.length * EFFORT_A_DISK,
  allowsUndo: ({ mode }) => mode === 'zen' || mode === 'fit',
  revert: (table) => (isFit(table) ? fit().revert(table) : void table.disks.pop()),
  assist(table) {
    table.isAssisted = true;
    table.isTimed = false;
  },
  outcome: (table) => table.outcome,
  score: ({ puzzle, disks, points }) => (puzzle.mode === 'pop' ? points : disks.length),
  stars(table) {
    if (isFit(table)) return fit().stars(table);
    const { puzzle, points, disks, deal } = table;
    if (puzzle.mode === 'pop')
      return 1 + Object.values(POP_STARS).filter((least) => points >= least).length;
    const par = parOf(deal);
    if (disks.length >= par) return 3;
    return 2 * disks.length >= par ? 2 : 1;
  },
  recordsStars: isFitPuzzle,
  variant({ mode, ticks, difficulty }) {
    const detail = mode === 'classic' ? timeLimitOf(ticks) : difficulty;
    return detail ? `${mode}/${detail}` : mode;
  },
  options: optionsOf,
  prepare: (value) => prepareFit(savedPuzzleFrom(value)),
  prepareAll: fitCode.load,
  readPuzzle(value) {
    const puzzle = savedPuzzleFrom(value);
    if (!puzzle) throw saveError('damaged-save');
    return puzzle;
  },
  isMove: (value) =>
    value === 'timeout' ||
    (isList(value) && isWhole(value.length, 2, 3) && value.every(Number.isSafeInteger)) ||
    Boolean(fitCode.value?.isMove(value)),
  packing: { fields: ['mode', 'ticks', 'seed', 'difficulty'], mostEntries: 5e3 },
};

// tests/unit/disks/fit/play.ts
fitCode.value = rules_exports;
function startFit(options, now = () => 0) {
  const session = new Session(rules, puzzleFrom({ mode: 'fit', ...options }), 'test-game', now);
  return session;
}
function drop(session, slot, aim) {
  const landing = settle(session.state, slot, aim);
  return landing !== void 0 && session.act(moveFor(landing));
}
function winsByFinger(session, miss, random, spots = session.state.solution) {
  while (!session.outcome) {
    const { tray } = session.state;
    const { slot } = tray[random(tray.length)];
    const angle = (FULL_TURN * random(360)) / 360;
    const { x, y } = spots[slot];
    if (!drop(session, slot, { x: x + miss * Math.cos(angle), y: y + miss * Math.sin(angle) }))
      return false;
  }
  return true;
}
var wayOf = ({ stones, solution }) =>
  search(
    stones,
    solution.map(({ radius }) => radius),
    100,
  );
function winsByNooks(session) {
  const { state } = session;
  for (const { x, y, radius } of wayOf(state)?.disks ?? []) {
    const { slot } = state.tray.find((piece) => piece.radius === radius);
    const nook = nooks(state, slot).find(({ disk }) => disk.x === x && disk.y === y);
    if (!nook || !session.act(moveFor(nook))) return false;
  }
  return session.outcome === 'fitted';
}

// tests/bench/fit.ts
var PUZZLES = 200;
var RANDOM_GAMES = 20;
var MISS = 6;
var HARD = { mostMs: 500, snug: 0.1, random: 0.05 };
var mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
var percent = (share) => `${Number((100 * share).toFixed(1))}%`;
function measure(difficulty) {
  const options = { difficulty, seed: randomSeed() };
  const startMs = performance.now();
  const { state } = startFit(options);
  return {
    ms: performance.now() - startMs,
    snug: Object.values(SNUGNESS).map((snugness) => snugBotWins(state, snugness)),
    random: randomBotShare(state, randomInt, RANDOM_GAMES),
    fingers: winsByFinger(startFit(options), MISS, randomInt),
    nooks: winsByNooks(startFit(options)),
  };
}
console.log('| Difficulty | Median | Slowest | Snug bot | Random bot | Fingers | Nooks |');
console.log('| --- | --- | --- | --- | --- | --- | --- |');
for (const difficulty of DIFFICULTIES) {
  const runs = Array.from({ length: PUZZLES }, () => measure(difficulty));
  const times = runs.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  const snug = Math.max(
    ...Object.keys(SNUGNESS).map((_, index) => mean(runs.map((run) => run.snug[index]))),
  );
  const [random, fingers, nooks2] = ['random', 'fingers', 'nooks'].map((name) =>
    mean(runs.map((run) => run[name])),
  );
  const shares = [snug, random, fingers, nooks2].map(percent).join(' | ');
  console.log(`| ${difficulty} | ${times[PUZZLES / 2]} ms | ${times.at(-1)} ms | ${shares} |`);
  const isHardEnough = snug <= HARD.snug && random <= HARD.random;
  if (nooks2 < 1 || times.at(-1) > HARD.mostMs || (difficulty === 'hard' && !isHardEnough)) {
    console.error(`${difficulty} misses a target.`);
    process.exitCode = 1;
  }
}
