import { formatTime } from '../core/clock.js';
import type { Fact } from './game.js';
import type { Play, Texts } from './play.js';

export function timeFact<P, S, M, T extends Texts>({ text, session }: Play<P, S, M, T>): Fact {
  return { label: text('time'), value: formatTime(session.elapsedMs) };
}
