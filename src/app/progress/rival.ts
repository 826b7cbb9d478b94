import type { GameMeta } from '../../core/meta.js';
import { checkSave, unpackSave } from '../../entries/saves.js';
import { damagedLink } from '../links.js';
import { t } from '../text.js';

export const MOST_NAME_LETTERS = 24;

export interface Rival {
  packed: string;
  /** Empty for a friend who gave none. Absent for the player's own run. */
  name?: string;
}

export const canRace = ({ fields }: GameMeta): boolean => 'seed' in fields;

export function nameOf({ name }: Rival): string {
  if (name === undefined) return t('Your best');
  return [...String(name).trim()].slice(0, MOST_NAME_LETTERS).join('') || t('Your friend');
}

/** Replays a link's run, and rejects one that is illegal or of another game. */
export async function readRival(game: GameMeta, packed: string) {
  const saved = await unpackSave(packed).catch((failure) => Promise.reject(damagedLink(failure)));
  if (saved.game !== game.id || !canRace(game)) throw damagedLink();
  return { saved, options: checkSave(saved).options };
}
