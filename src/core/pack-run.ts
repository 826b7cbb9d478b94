// A whole game as text for a link. See docs/formats.md.
import { isRecord } from './checks.js';
import { packBytes, unpackBytes } from './packing.js';
import { fingerprint } from './random.js';
import type { AnyRules } from './rules.js';
import {
  refuseNewer,
  saveError,
  type Entry,
  type SavedGame,
  type SavedView,
} from './saved-game.js';
import { Session, type AnySession } from './session.js';
import type { Work } from './work.js';

const PREFIX = 's1_';
const MOST_BYTES = 1_000_000;
/** A disk move takes far longer to check than a step or a fill. */
const MOST_ENTRIES = { usual: 100_000, disks: 5000 };
/** A puzzle's values stand in this order, without their names. New ones go at the end. */
const FIELDS: Record<string, string[]> = {
  maze: [
    'shape',
    'algorithm',
    'seed',
    'columns',
    'rows',
    'difficulty',
    'rings',
    'loops',
    'bridges',
    'outline',
    'fog',
  ],
  disks: ['mode', 'ticks', 'seed'],
  color: ['id', 'mode', 'picture'],
};

/** Only in a maze does no rule depend on the exact time. */
const tickMsOf = (game: string) => (game === 'maze' ? 100 : 1);

export function* restoreAny(saved: unknown, allRules: AnyRules[]): Work<AnySession> {
  refuseNewer(saved);
  const rules = allRules.find(({ game }) => isRecord(saved) && saved.game === game);
  if (!rules) throw saveError('damaged-save');
  return yield* Session.restoreInSteps(rules, saved, () => 0);
}

export async function packRun({
  rules,
  puzzle,
  log,
  elapsedMs,
  version,
  view,
}: AnySession): Promise<string> {
  const values = FIELDS[rules.game]!.map(
    (name) => (puzzle as Record<string, unknown>)[name] ?? null,
  );
  while (values.at(-1) === null) values.pop();
  const ticks = [...log.map(([atMs]) => atMs), elapsedMs].map((ms) =>
    Math.floor(ms / tickMsOf(rules.game)),
  );
  let cell = 0;
  // Differences repeat, and so they pack well.
  const actions = log.map(([, action, joined]) => {
    if (typeof action !== 'number') return joined ? { joined: action } : action;
    const step = action - cell;
    cell = action;
    return step;
  });
  const parts = [
    version,
    rules.game,
    values,
    ticks.map((tick, at) => tick - (ticks[at - 1] ?? 0)),
    actions,
  ];
  if (rules.showsHelp?.(view)) parts.push([view]);
  return PREFIX + (await packBytes(new TextEncoder().encode(JSON.stringify(parts))));
}

function readRun(json: string, id: string): SavedGame {
  const [version, game, values, gaps, actions, [view = {}] = []] = JSON.parse(json) as [
    number,
    string,
    unknown[],
    number[],
    unknown[],
    SavedView[]?,
  ];
  if (actions.length > MOST_ENTRIES[game === 'disks' ? game : 'usual'])
    throw saveError('damaged-save');
  let [atMs, cell] = [0, 0];
  const times = gaps.map((gap) => (atMs += gap * tickMsOf(game)));
  const log = actions.map((action, at): Entry => {
    if (isRecord(action) && 'joined' in action) return [times[at]!, action.joined, 1];
    return [times[at]!, typeof action === 'number' ? (cell += action) : action];
  });
  const fields = FIELDS[game]!.map((name, at) => [name, values[at] ?? undefined] as const);
  return { version, game, id, puzzle: Object.fromEntries(fields), log, elapsedMs: atMs, view };
}

/** The save is not yet checked. Its id follows from the text. */
export async function unpackRun(text: string): Promise<SavedGame> {
  const packed = String(text).trim();
  if (!packed.startsWith(PREFIX))
    throw saveError(/^s\d+_/.test(packed) ? 'newer-save' : 'damaged-save');
  const bytes = await unpackBytes(packed.slice(PREFIX.length), MOST_BYTES);
  try {
    return readRun(new TextDecoder().decode(bytes), fingerprint(packed));
  } catch {
    throw saveError('damaged-save');
  }
}
