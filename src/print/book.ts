import { placed, svgNode, type SvgNode } from '../core/svg.js';
import { BINDING_MM, MARGIN_MM, PAPERS, type Page, type Paper } from './sheet.js';

const NUMBER_MM = 3.6;
/** Clear of where a bindery trims. */
const NUMBER_FROM_EDGE_MM = 10;

/**
 * A sheet as a book's page: away from the spine, with its number in the outer corner. A book that is
 * read from right to left begins on a left-hand page.
 */
export function boundPage(page: Page, paper: Paper, number: number, isRightToLeft = false): Page {
  const { width, height } = PAPERS[paper];
  const isRightHand = number % 2 === (isRightToLeft ? 0 : 1);
  const place = {
    x: isRightHand ? width - MARGIN_MM : MARGIN_MM,
    y: height - NUMBER_FROM_EDGE_MM,
    'font-size': NUMBER_MM,
    'text-anchor': isRightHand ? 'end' : 'start',
  };
  const bound: Page = (use) => {
    const drawing = page(use);
    const [background, ...content] = drawing.children as SvgNode[];
    const children = [
      background!,
      placed(isRightHand ? BINDING_MM : 0, 0, 1, content),
      svgNode('text', place, [String(number)]),
    ];
    return { ...drawing, children };
  };
  return Object.assign(bound, { steps: page.steps });
}
