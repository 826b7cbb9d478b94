// A new pack begins with the paper and the layout of the last one.
import type { PackLayout } from '../../../player/packs/pack.js';
import { isUprightPaper, usualPaper } from '../../../print/sheet.js';

const KEY = 'playtags/print';

/** The parts check their own values. */
export function readLayout(): PackLayout {
  try {
    const { paper, hasAnswers, hasCodes, perPage } = JSON.parse(
      localStorage.getItem(KEY)!,
    ) as PackLayout;
    if (isUprightPaper(paper)) return { paper, hasAnswers, hasCodes, perPage };
  } catch {
    // Nothing was kept, or storage is blocked.
  }
  return { paper: usualPaper() };
}

export function keepLayout(layout: PackLayout): void {
  try {
    // A book's paper would not suit the next worksheet.
    if (!layout.isBook) localStorage.setItem(KEY, JSON.stringify(layout));
  } catch {
    // Without storage each pack begins with the usual layout.
  }
}
