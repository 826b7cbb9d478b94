import { now } from '../../core/now.js';
import type { Change } from '../change.js';
import type { GameView } from '../game-view.js';

type Cue = 'move' | 'reward' | 'refuse' | 'win' | 'lose';

const CUES: Record<Cue, { notesHz: number[]; vibrationMs: number[] }> = {
  move: { notesHz: [520], vibrationMs: [8] },
  reward: { notesHz: [784, 1175], vibrationMs: [15, 40, 25] },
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

let audio: AudioContext | undefined;
let lastCueMs = -Infinity;

function cueFor(change: Change<unknown>, view: GameView): Cue | undefined {
  if (change.type === 'refusal') return 'refuse';
  if (change.type !== 'move') return undefined;
  if (change.result) return view.ending().isWin ? 'win' : 'lose';
  if (view.isRewarded?.(change)) return 'reward';
  return change.isMistake ? 'refuse' : 'move';
}

/** Answers a change with the `kinds` of feedback that are named. */
export function giveFeedback(change: Change<unknown>, view: GameView, kinds?: string): void {
  if (!kinds) return;
  const cue = cueFor(change, view);
  // Browsers complain in the console about sound or vibration before the first gesture.
  if (!cue || navigator.userActivation?.hasBeenActive === false) return;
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
