import { fillCircle, stroke, traceCircle, withAlpha } from '../../../canvas/shapes.js';
import { between, distance, FULL_TURN } from '../../../core/geometry.js';
import type { ColoredDisk } from '../rules/pop.js';
import type { DrawnDisk } from './disk.js';
import { easeOut, phase } from './easing.js';
import type { Motion } from './scene.js';

/** The share of a landing that passes before the disk hits the floor. */
const IMPACT = 0.22;
/** A landing nudges the disks within this distance. */
const SHOCK_REACH = 40;

/** Swings out and back `count` times, less far each time. */
const swing = (share: number, count: number) =>
  Math.sin(share * count * FULL_TURN) * (1 - share) ** 2;

/** A disk on its way down, faster and faster. */
export function falling(piece: DrawnDisk, share: number): DrawnDisk {
  const lift = 1 - share ** 2;
  return { ...piece, lift, y: piece.y - 9 * lift, radius: piece.radius * (1 + 0.2 * lift) };
}

/** The disk drops, squashes and rocks its neighbors. The larger it is, the more the board gives. */
export function landing(landed: ColoredDisk): Motion {
  const weight = landed.radius / 30;
  const afterImpact = (progress: number) => phase(progress, IMPACT, 1);
  return {
    durationMs: 480,
    jolt: (progress) => [0, 3 * weight * swing(afterImpact(progress), 1.5)],

    displace(disk, piece, progress, { pieceOf }) {
      const wobble = swing(afterImpact(progress), 1.5);
      if (disk === landed) {
        if (progress < IMPACT) return falling(piece, progress / IMPACT);
        return { ...piece, radius: piece.radius * (1 - 0.12 * wobble) };
      }
      const apart = distance(disk, landed);
      const nearness = Math.max(0, 1 - (apart - disk.radius - landed.radius) / SHOCK_REACH);
      const push = 3.5 * weight * nearness * wobble;
      return { ...piece, ...between(piece, pieceOf(landed), -push / (apart || 1)) };
    },

    drawUnder({ context, pieceOf }, progress) {
      const share = afterImpact(progress);
      if (share === 0) return;
      const { x, y, radius, face } = pieceOf(landed);
      const reach = radius + (8 + 10 * weight) * easeOut(share);
      withAlpha(context, 0.6 * (1 - share), () => {
        traceCircle(context, { x, y }, reach);
        stroke(context, face.color, 6 * (1 - share));
        for (let speck = 0; speck < 10; speck++) {
          const angle = radius + (speck * FULL_TURN) / 10;
          const far = reach + (speck % 2 ? 11 : 6) * easeOut(share);
          const at = { x: x + far * Math.cos(angle), y: y + far * Math.sin(angle) };
          fillCircle(context, at, 2.6 * (1 - share), face.color);
        }
      });
    },
  };
}

const shake = (units: number, durationMs: number): Motion => ({
  durationMs,
  jolt: (progress) => [units * swing(progress, 3), 0],
});

export const refusal = (): Motion => shake(3, 300);
export const crash = (): Motion => shake(7, 520);

/** A full board's disks hop, in a wave that starts at the `last`. */
export function cheer(last: ColoredDisk): Motion {
  return {
    durationMs: 1500,
    displace(disk, piece, progress) {
      const start = 0.25 + distance(disk, last) / 1000;
      const share = phase(progress, start, start + 0.25);
      const lift = 2.4 * share * (1 - share);
      if (lift === 0) return piece;
      return { ...piece, lift, y: piece.y - 9 * lift, radius: piece.radius * (1 + 0.12 * lift) };
    },
  };
}
