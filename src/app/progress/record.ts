// What the app knows of the player's days and journey.
import { isNumber, isRecord } from '../../core/checks.js';
import { itemStore } from '../../storage/item-store.js';
import { localDate } from '../daily.js';
import { GAMES } from '../games.js';
import type { Shell } from '../shell.js';
import { STORAGE_KEY } from '../storage-key.js';
import { daysOf, isDate, streaksOf, type Opening } from './days.js';
import { starsByLevel } from './levels.js';

const KIND = 'daily';

const isOpening = (value: unknown): value is Opening =>
  isRecord(value) &&
  typeof value.game === 'string' &&
  isDate(String(value.date)) &&
  isNumber(value.openedAt);

async function openings(): Promise<Opening[]> {
  return (await itemStore(STORAGE_KEY).list(KIND)).map(({ value }) => value).filter(isOpening);
}

export async function noteOpening(game: string, date: string): Promise<void> {
  if ((await openings()).some((each) => each.game === game && each.date === date)) return;
  const opening: Opening = { game, date, openedAt: Date.now(), isLate: localDate() > date };
  // A backup's late opening must not take the place of one that was on time.
  await itemStore(STORAGE_KEY).put(KIND, `${game} ${date} ${opening.isLate}`, opening);
}

export async function readRecord({ results }: Shell) {
  const [all, opened] = await Promise.all([results(), openings()]);
  const days = daysOf(
    all,
    opened.sort((a, b) => Number(a.isLate) - Number(b.isLate)),
    GAMES,
  );
  return { days, ...streaksOf(days, localDate()), stars: starsByLevel(all) };
}

export type PlayerRecord = Awaited<ReturnType<typeof readRecord>>;

export { describeFinish } from './days.js';
