// A pack as it was sent to a class, and its link. See docs/formats.md.
import { isList, isRecord } from '../../core/checks.js';
import { only, type Options } from '../../core/options.js';
import { packJson, unpackJson } from '../../core/packing.js';
import { fingerprint } from '../../core/random.js';
import type { GameMeta } from '../../games/meta.js';
import { gameById } from '../../games/registry.js';
import type { Stores } from '../../storage/stores.js';
import { damagedLink, linkError } from '../errors.js';
import { linkTo, readFields } from '../links.js';
import type { HandIn } from './hand-in.js';
import { isPart, listPacks, originOf, portablePart, type Pack, type Part } from './pack.js';

const PREFIX = 'h1_';
const MOST_BYTES = 2_000_000;
const MOST_PUZZLES = 200;

/** Its puzzles never change. A pack that is sent again with other puzzles is another homework. */
export interface Homework {
  /** A hash of all but the name, so that renaming a pack does not split its class's table. */
  id: string;
  packId: string;
  name: string;
  parts: Part[];
  /** Each pupil gets other puzzles of the same kind. */
  hasVersions: boolean;
}

export interface Puzzle {
  game: GameMeta;
  options: Options;
}

const identified = ({ name, ...content }: Omit<Homework, 'id'>): Homework => ({
  id: fingerprint(JSON.stringify(content)),
  name,
  ...content,
});

export const homeworkOf = (pack: Pack, hasVersions: boolean): Homework =>
  identified({
    packId: originOf(pack),
    name: pack.name,
    parts: pack.parts.map(portablePart),
    hasVersions,
  });

/** Both ways in which a pack can be sent as it stands. */
export const sendingsOf = (pack: Pack): Homework[] =>
  [false, true].map((hasVersions) => homeworkOf(pack, hasVersions));

function homeworkFrom(value: unknown): Homework | undefined {
  if (!isRecord(value)) return undefined;
  const { packId, name, parts, hasVersions } = value;
  if (typeof packId !== 'string' || typeof name !== 'string') return undefined;
  if (!isList(parts) || parts.length === 0 || !parts.every(isPart)) return undefined;
  return identified({ packId, name, parts, hasVersions: hasVersions === true });
}

/** Rejects with `long-homework` if there are too many. */
export async function puzzlesIn({ parts }: Homework, version: number): Promise<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  for (const part of parts) {
    const game = gameById(part.game)!;
    // Any other attribute, such as `src`, would let a link make the pupil's browser fetch something.
    for (const options of await game.puzzlesOf!(part, version))
      puzzles.push({ game, options: only(options, ...Object.keys(game.fields)) });
    if (puzzles.length > MOST_PUZZLES) throw linkError('long-homework', { most: MOST_PUZZLES });
  }
  return puzzles;
}

export async function homeworkLink(homework: Homework): Promise<string> {
  const packed = await packJson({ ...homework, id: undefined });
  return linkTo('homework', { pack: PREFIX + packed });
}

/** Rejects with `damaged-link`. */
export async function readHomeworkLink(query: string, maxLength?: number): Promise<Homework> {
  const { pack = '' } = readFields(query, ['pack'], maxLength) ?? {};
  const homework =
    pack.startsWith(PREFIX) &&
    homeworkFrom(await unpackJson(pack.slice(PREFIX.length), MOST_BYTES));
  if (!homework) throw damagedLink();
  return homework;
}

export async function keepHomework(stores: Stores, homework: Homework): Promise<void> {
  const stored = await storedHomework(stores, homework.id);
  if (stored?.name !== homework.name) await stores.homework.put(homework.id, homework);
}

export async function storedHomework(stores: Stores, id: string): Promise<Homework | undefined> {
  return homeworkFrom(await stores.homework.get(id));
}

/** Knows a homework again by its pack, if its link was sent from another device. */
export async function recallHomework(stores: Stores, handIns: HandIn[]): Promise<void> {
  const titles = new Map(handIns.map(({ homeworkId, title }) => [homeworkId, title]));
  const packs = await listPacks(stores);
  for (const homework of packs.flatMap(sendingsOf)) {
    const name = titles.get(homework.id);
    if (name !== undefined && !(await storedHomework(stores, homework.id)))
      await stores.homework.put(homework.id, { ...homework, name });
  }
}

/** What has been sent of a pack, the latest first. */
export async function sentFrom(stores: Stores, pack: Pack): Promise<Homework[]> {
  const all = (await stores.homework.list()).flatMap(({ value }) => homeworkFrom(value) ?? []);
  return all.filter((homework) => homework.packId === originOf(pack));
}

/** Whether the pack that it was sent from is on this device, and now has other puzzles. */
export async function isOutdated(stores: Stores, homeworkId: string): Promise<boolean> {
  const sent = await storedHomework(stores, homeworkId);
  const packs = (await listPacks(stores)).filter((pack) => originOf(pack) === sent?.packId);
  return packs.length > 0 && packs.flatMap(sendingsOf).every(({ id }) => id !== homeworkId);
}
