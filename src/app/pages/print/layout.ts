// A new pack begins with the paper and the layout of the last one.
import type { PackLayout } from '../../../player/packs/pack.js';
import { isUprightPaper, usualPaper } from '../../../print/sheet.js';
import { keep, readKept } from '../../shell/web-storage.js';

const KEY = 'playtags/print';

/** The parts check their own values. */
export function readLayout(): PackLayout {
  const { paper, hasAnswers, hasCodes, perPage } = (readKept('localStorage', KEY) ??
    {}) as PackLayout;
  return isUprightPaper(paper) ? { paper, hasAnswers, hasCodes, perPage } : { paper: usualPaper() };
}

export function keepLayout(layout: PackLayout): void {
  // A book's paper would not suit the next worksheet.
  if (!layout.isBook) keep('localStorage', KEY, layout);
}
