import type { Point } from '../../../core/geometry.js';
import type { Translate } from '../../../i18n/messages.js';
import type { DiskMessages } from '../messages.js';
import { faultOf } from '../rules/disks.js';
import { groupWith, LEAST_GROUP, type ColoredDisk } from '../rules/pop.js';
import type { Table } from '../rules/rules.js';

const VERDICTS = { overlap: 'overlapping', 'out-of-bounds': 'stickingOut', none: 'free' } as const;

export const kindOf = ({ color }: { color: number }, text: Translate<DiskMessages>): string =>
  text(`kind${color}` as 'kind0');

export function describeAim(
  { disks, puzzle }: Table,
  aim: ColoredDisk,
  { x, y }: Point,
  text: Translate<DiskMessages>,
): string {
  const fault = faultOf(aim, disks);
  const place = text('aim', {
    x,
    y,
    radius: aim.radius,
    verdict: text(VERDICTS[fault ?? 'none']),
    count: disks.length,
  });
  if (puzzle.mode !== 'pop') return place;
  const count = fault ? 1 : groupWith(disks, aim).length;
  return `${text(count >= LEAST_GROUP ? 'wouldPop' : 'joins', { kind: kindOf(aim, text), count })} ${place}`;
}
