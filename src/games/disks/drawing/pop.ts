import { fillCircle, stroke, traceCircle, withAlpha } from '../../../canvas/shapes.js';
import { clamp } from '../../../core/checks.js';
import { FULL_TURN } from '../../../core/geometry.js';
import { pointsFor, type ColoredDisk } from '../rules/pop.js';
import { drawPieces, type DrawnDisk } from './disk.js';
import { easeOut, phase } from './easing.js';
import { falling } from './motions.js';
import type { Motion, Scene } from './scene.js';
import { drawText } from './text.js';

/** The new disk falls. Then each disk in turn swells and bursts, and the points rise. */
const TIMING = { fallMs: 100, gapMs: 65, swellMs: 130, burstMs: 560, pointsMs: 850 };
const SHARD_COUNT = 14;

/** `group` has the new disk first. */
export function pop(group: ColoredDisk[]): Motion {
  const { fallMs, gapMs, swellMs, burstMs, pointsMs } = TIMING;
  const burstAtMs = (index: number) => fallMs + index * gapMs + swellMs;
  const durationMs = burstAtMs(group.length - 1) + pointsMs;
  return {
    durationMs,
    drawOver(scene, progress) {
      const atMs = progress * durationMs;
      const pieces = group.map(scene.pieceOf);
      for (const [index, piece] of pieces.entries()) {
        const endMs = burstAtMs(index);
        if (index === 0 && atMs < fallMs)
          drawPieces(scene.context, [falling(piece, atMs / fallMs)]);
        else if (atMs < endMs) drawSwelling(scene, piece, phase(atMs, endMs - swellMs, endMs));
        else drawBurst(scene, piece, phase(atMs, endMs, endMs + burstMs));
      }
      drawPoints(scene, pieces, phase(atMs, durationMs - pointsMs, durationMs));
    },
  };
}

function drawSwelling({ context }: Scene, piece: DrawnDisk, share: number): void {
  const radius = piece.radius * (1 + 0.2 * share ** 2);
  drawPieces(context, [{ ...piece, radius }]);
  withAlpha(context, 0.7 * share ** 2, () => fillCircle(context, piece, radius, '#fff'));
}

function drawBurst({ context }: Scene, piece: DrawnDisk, share: number): void {
  const { x, y, radius, face } = piece;
  const spread = easeOut(share);
  const ring = easeOut(phase(share, 0, 0.6));
  withAlpha(context, 1 - ring, () => {
    traceCircle(context, piece, radius * (0.9 + 0.9 * ring));
    stroke(context, face.color, 0.6 * radius * (1 - ring));
    fillCircle(context, piece, 0.7 * radius * (1 - ring), '#fff');
  });
  for (let shard = 0; shard < SHARD_COUNT; shard++) {
    // Uneven, but the same in every frame.
    const luck = ((shard * 5 + radius) % 7) / 6;
    const angle = x + (shard * FULL_TURN) / SHARD_COUNT;
    const far = radius * 0.6 + (radius * 0.5 + 14 + 34 * luck) * spread;
    const at = { x: x + far * Math.cos(angle), y: y + far * Math.sin(angle) + 26 * share ** 2 };
    const size = (0.12 * radius + 4 * (1 - luck)) * (1 - share ** 1.5);
    if (shard % 4 === 0) drawSpark(context, { ...at, radius: 1.6 * size });
    else fillCircle(context, at, size, face.color);
  }
}

export function drawSpark(
  context: Scene['context'],
  { x, y, radius }: Omit<DrawnDisk, 'face'>,
): void {
  context.beginPath();
  context.moveTo(x + radius, y);
  for (const turn of [0.25, 0.5, 0.75, 1]) {
    const angle = turn * FULL_TURN;
    context.quadraticCurveTo(x, y, x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  context.fillStyle = '#ffc233';
  context.fill();
}

function drawPoints({ context, colors, size }: Scene, pieces: DrawnDisk[], share: number): void {
  if (share === 0) return;
  const middle = (axis: 'x' | 'y') =>
    pieces.reduce((sum, piece) => sum + piece[axis], 0) / pieces.length;
  const at = {
    x: clamp(middle('x'), 48, size.width - 48),
    y: Math.max(middle('y'), 50) - 26 * easeOut(share),
  };
  const growth = easeOut(phase(share, 0, 0.2)) + 0.25 * Math.sin(Math.PI * phase(share, 0, 0.35));
  const lettering = { font: colors.font, ink: '#fff', board: pieces[0]!.face.color };
  const height = Math.min(22 + 4 * pieces.length, 46) * growth;
  withAlpha(context, 1 - phase(share, 0.75, 1), () =>
    drawText(context, lettering, `+${pointsFor(pieces.length)}`, height, at),
  );
}
