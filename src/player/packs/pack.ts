// A pack of puzzles, as plain data. See docs/formats.md.
import { isList, isRecord } from '../../core/checks.js';
import { randomId, randomSeed } from '../../core/ids.js';
import { isOptions } from '../../core/options.js';
import { gameById } from '../../games/registry.js';
import type { PartContent, PrintLayout } from '../../print/pack-part.js';
import { isUprightPaper } from '../../print/sheet.js';
import { editsOf, withEdit, type Edits } from '../../storage/edits.js';
import type { Stores } from '../../storage/stores.js';

export interface Part extends PartContent {
  game: string;
  /** A puzzle that a link brings with the same key takes this part's place. */
  key?: string;
  /** Its own picture, packed, so that deleting the picture takes nothing from the pack. */
  copy?: string;
  /** The date of the daily puzzle that it was, which may still be a mystery. */
  daily?: string;
}

export interface PackLayout extends PrintLayout {
  hasCodes?: boolean;
}

export interface Pack {
  id: string;
  /** The id under which it was first stored. A backup that splits it changes only `id`. */
  origin?: string;
  /** Empty until it is given one. */
  name: string;
  parts: Part[];
  layout: PackLayout;
  edits: Edits;
}

export type ListedPack = Pack & { updatedAt: number };

export const isPart = (value: unknown): value is Part =>
  isRecord(value) &&
  typeof value.game === 'string' &&
  gameById(value.game)?.puzzlesOf !== undefined &&
  [value.options, value.series ?? {}, value.printing ?? {}].every(isOptions) &&
  [value.key, value.copy, value.daily].every((text) => typeof (text ?? '') === 'string');

const isLayout = (value: unknown): value is PackLayout =>
  isRecord(value) && isUprightPaper(value.paper);

function packFrom(id: string, value: unknown): Pack | undefined {
  if (!isRecord(value)) return undefined;
  const { origin, name, parts, layout } = value;
  if (typeof name !== 'string' || !isList(parts) || !parts.every(isPart) || !isLayout(layout))
    return undefined;
  const edits = editsOf(id, value);
  return { id, origin: typeof origin === 'string' ? origin : id, name, parts, layout, edits };
}

/** The latest first. One that cannot be read is left where it is. */
export async function listPacks({ packs }: Stores): Promise<ListedPack[]> {
  return (await packs.list()).flatMap(({ id, value, updatedAt }) => {
    const pack = packFrom(id, value);
    return pack ? { ...pack, updatedAt } : [];
  });
}

export async function readPack({ packs }: Stores, id: string): Promise<Pack | undefined> {
  return packFrom(id, await packs.get(id));
}

/** What its homework and their results are filed under. */
export const originOf = ({ id, origin = id }: Pack): string => origin;

export function savePack({ packs }: Stores, pack: Pack): Promise<void> {
  const { id, ...value } = pack;
  return packs.put(id, { ...value, origin: originOf(pack) });
}

/** The seed of a daily or of a generated picture is the teacher's choice, so that stays. */
function dealtAgain(part: Part): Part {
  const { options, daily } = part;
  if (!options.seed || options.pattern || daily) return part;
  return { ...part, options: { ...options, seed: randomSeed() }, key: undefined };
}

/**
 * Next week's pack: the same choices, with new puzzles. It has a history of its own, so that no merge
 * takes it for a later stage of the original.
 */
export const copyOf = (pack: Pack, name: string): Pack => ({
  ...pack,
  id: randomId(),
  origin: undefined,
  name,
  parts: pack.parts.map(dealtAgain),
  edits: withEdit({}, randomId()),
});

/** What gives a part's puzzles on another device. */
export function portablePart({ game, options, series, copy }: Part): Part {
  return {
    game,
    options: { ...options, ...(copy && { picture: copy }) },
    ...(series && { series }),
  };
}
