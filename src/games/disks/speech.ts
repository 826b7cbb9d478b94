import type { Point } from '../../core/geometry.js';
import type { Translate } from '../../core/messages.js';
import type { DiskMessages } from './messages.js';
import { faultOf, type Circle } from './rules/disks.js';
import type { Table } from './rules/rules.js';

const VERDICTS = { overlap: 'overlapping', 'out-of-bounds': 'stickingOut', none: 'free' } as const;

export function describeAim(
  { disks }: Table,
  aim: Circle,
  onScreen: Point,
  text: Translate<DiskMessages>,
): string {
  const verdict = text(VERDICTS[faultOf(aim, disks) ?? 'none']);
  return text('aim', { ...aim, ...onScreen, verdict, count: disks.length });
}
