import { encode } from 'uqr';
import { svgNode, type SvgNode } from '../../../core/svg.js';
import { runsOf } from '../../../pictures/model/cells.js';

/** The most characters that a QR code can hold. */
const MOST_LETTERS = 2953;
const QUIET_MODULES = 4;

export const fitsCode = (text: string): boolean => text.length <= MOST_LETTERS;

/** A code as a drawing of one unit a module, with its quiet zone. Nothing if the text is too long. */
export function qrCode(text: string): { modules: number; node: SvgNode } | undefined {
  if (!fitsCode(text)) return undefined;
  const { size, data } = encode(text, { ecc: 'L', boostEcc: true, border: QUIET_MODULES });
  let path = '';
  for (const [y, row] of data.entries()) {
    for (const [isDark, x, length] of runsOf(0, size, (at) => row[at]))
      if (isDark) path += `M${x} ${y}h${length}v1h-${length}z`;
  }
  return {
    modules: size,
    node: svgNode('path', { d: path, fill: '#000', 'shape-rendering': 'crispEdges' }),
  };
}
