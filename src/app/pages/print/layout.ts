import type { PrintLayout } from '../../../print/print-form.js';
import { usualPaper } from '../../../print/sheet.js';

const KEY = 'playtags/print';

export interface PageLayout extends PrintLayout {
  hasCodes?: boolean;
}

/** The paper and the layout of the last printing. The parts check their own values. */
export function readLayout(): PageLayout {
  try {
    const { paper, hasAnswers, hasCodes, perPage, cellSize } = JSON.parse(
      localStorage.getItem(KEY)!,
    ) as PageLayout;
    return { paper: paper === 'letter' ? paper : 'a4', hasAnswers, hasCodes, perPage, cellSize };
  } catch {
    return { paper: usualPaper() };
  }
}

export function keepLayout(layout: PageLayout): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...layout, title: undefined }));
  } catch {
    // Without storage the layout lasts for this visit.
  }
}
