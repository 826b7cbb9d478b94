import { stroke, traceCircle, withAlpha } from '../../../canvas/shapes.js';
import { distance, FULL_TURN } from '../../../core/geometry.js';
import { drawPieces } from '../drawing/disk.js';
import { easeOut, phase } from '../drawing/easing.js';
import { drawSpark } from '../drawing/pop.js';
import type { Motion } from '../drawing/scene.js';
import type { FitDisk } from '../rules/fit/table.js';

const GOLD = '#ffc233';
const SPARKS_A_DISK = 7;

/** A disk rises from the board on its way to the tray. */
export function leaving(disk: FitDisk): Motion {
  return {
    durationMs: 220,
    drawOver({ context, pieceOf }, progress) {
      const piece = pieceOf(disk);
      const [y, radius] = [piece.y + 30 * progress ** 2, piece.radius * (1 - 0.5 * progress)];
      withAlpha(context, 1 - progress, () =>
        drawPieces(context, [{ ...piece, y, radius, lift: 1 }]),
      );
    },
  };
}

/** Rings close in on the disk that a hint has placed. */
export function beacon(disk: FitDisk): Motion {
  return {
    durationMs: 1100,
    drawOver({ context, pieceOf }, progress) {
      for (const share of [phase(progress, 0, 0.7), phase(progress, 0.3, 1)])
        withAlpha(context, Math.sin(Math.PI * share), () => {
          traceCircle(context, pieceOf(disk), disk.radius + 36 * (1 - easeOut(share)));
          stroke(context, GOLD, 5);
        });
    },
  };
}

/** Each disk throws off sparks as the cheer that starts at the `last` one reaches it. */
export function sparkle(disks: FitDisk[], last: FitDisk): Motion {
  return {
    durationMs: 2000,
    drawOver({ context, pieceOf }, progress) {
      for (const disk of disks) {
        const start = 0.2 + distance(disk, last) / 1400;
        const share = phase(progress, start, start + 0.42);
        const { x, y, radius } = pieceOf(disk);
        for (let spark = 0; spark < SPARKS_A_DISK; spark++) {
          const angle = disk.slot + (spark * FULL_TURN) / SPARKS_A_DISK;
          const far = radius * 0.7 + (spark % 2 ? 42 : 26) * easeOut(share);
          drawSpark(context, {
            x: x + far * Math.cos(angle),
            y: y + far * Math.sin(angle),
            radius: (spark % 2 ? 8 : 13) * Math.sin(Math.PI * share),
          });
        }
      }
    },
  };
}
