import { now } from '../core/now.js';
import { readChoice, type OptionParser } from '../core/options.js';

export type Cue = 'move' | 'refuse' | 'win' | 'lose';

const CUES: Record<Cue, { notesHz: number[]; vibrationMs: number[] }> = {
  move: { notesHz: [520], vibrationMs: [8] },
  refuse: { notesHz: [170], vibrationMs: [35] },
  win: { notesHz: [523, 659, 784, 1047], vibrationMs: [30, 60, 30, 60, 60] },
  lose: { notesHz: [330, 262, 196], vibrationMs: [120] },
};
const NOTE_SECONDS = 0.11;
/** In this time a note loses about two thirds of its loudness. */
const FADE_SECONDS = 0.04;
const LOUDNESS = 0.06;
/** A drag makes many moves at once, and their sounds would add up to a loud one. */
const LEAST_GAP_MS = 45;

export const readFeedback: OptionParser = (text) =>
  text
    .split(/[\s,]+/)
    .map((word) => readChoice('feedback', word, ['sound', 'vibration', 'none']))
    .join(' ');

let audio: AudioContext | undefined;
let lastCueMs = -Infinity;

/** Gives the kinds of feedback that are named in `kinds`, and none otherwise. */
export function giveFeedback(cue: Cue, kinds = ''): void {
  // Browsers complain in the console about either before the first gesture.
  if (!kinds || navigator.userActivation?.hasBeenActive === false) return;
  if (cue === 'move' && now() - lastCueMs < LEAST_GAP_MS) return;
  lastCueMs = now();
  if (kinds.includes('vibration')) navigator.vibrate?.(CUES[cue].vibrationMs);
  if (kinds.includes('sound')) playNotes(CUES[cue].notesHz);
}

function playNotes(notesHz: number[]): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of notesHz.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: LOUDNESS });
    volume.gain.setTargetAtTime(0, start, FADE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}
