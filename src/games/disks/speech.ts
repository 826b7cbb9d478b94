import type { Translate } from '../../core/messages.js';
import type { DiskMessages } from './messages.js';
import { faultOf, type Circle } from './rules/disks.js';
import type { Table } from './rules/rules.js';

const VERDICTS = { overlap: 'overlapping', 'out-of-bounds': 'stickingOut', none: 'free' } as const;

export function describeAim({ disks }: Table, aim: Circle, text: Translate<DiskMessages>): string {
  const verdict = text(VERDICTS[faultOf(aim, disks) ?? 'none']);
  return text('aim', { ...aim, verdict, count: disks.length });
}
