// A pupil's work in the terms of a SCORM 1.2 platform. See docs/formats.md.
import { isList } from '../../core/checks.js';
import { packJson, unpackJson } from '../../core/packing.js';
import type { Entry } from '../../core/saved-game.js';
import { sum } from '../../core/statistics.js';
import { isFinished, MOST_STARS, UNTOUCHED, type Run } from './work.js';

/** All that SCORM 1.2 promises for `cmi.suspend_data`. */
export const MOST_SUSPEND_LETTERS = 4096;
const MOST_BYTES = 4_000_000;

/** A step is a log's entry without its time. */
type Step = [action: unknown, joined?: 1];
type PackedRun = [stars: number, percent: number, assisted: number, seconds: number, steps: Step[]];

/** The share of all stars that have been earned, from 0 to 100. */
export const scoreOf = (runs: Run[]): number =>
  Math.round((100 * sum(runs.map(({ stars }) => stars))) / (MOST_STARS * runs.length));

/** Any beginning of a log can be replayed, but the stars of a finished run need all of it or none. */
function packedRun(run: Run, most: { finished: number; unfinished: number }): PackedRun {
  const { stars, percent, assisted, elapsedMs, log } = run;
  const whole = log.length <= most.finished ? log : [];
  const kept = isFinished(run) ? whole : log.slice(0, most.unfinished);
  const steps = kept.map(([, ...step]) => step);
  return [stars, percent, Number(assisted), Math.floor(elapsedMs / 1000), steps];
}

/**
 * Where room is short, the moves of finished puzzles go first, and then the latest moves of the
 * longest games. Stars and help always stay.
 */
export async function packRuns(homeworkId: string, runs: Run[]): Promise<string> {
  const longest = Math.max(...runs.map(({ log }) => log.length));
  const most = { finished: longest, unfinished: longest };
  for (;;) {
    const text = await packJson([homeworkId, runs.map((run) => packedRun(run, most))]);
    if (text.length <= MOST_SUSPEND_LETTERS || most.unfinished === 0) return text;
    if (most.finished > 0) most.finished = 0;
    else most.unfinished = Math.floor(most.unfinished * 0.8);
  }
}

function unpackedRun([stars, percent, assisted, seconds, steps]: PackedRun): Run {
  const elapsedMs = seconds * 1000;
  const log = steps.map((step): Entry => [elapsedMs, ...step]);
  const hasLostHelp = assisted && !stars && !steps.some(([action]) => action === 'assist');
  if (hasLostHelp) log.push([elapsedMs, 'assist']);
  return { ...UNTOUCHED, stars, percent, assisted: assisted === 1, elapsedMs, log };
}

/** Gives none if the text is empty, damaged or of another homework. */
export async function unpackRuns(homeworkId: string, text: string): Promise<Run[]> {
  const value = await unpackJson(text, MOST_BYTES);
  if (!isList(value) || value[0] !== homeworkId) return [];
  return (value[1] as PackedRun[]).map(unpackedRun);
}
