import type { Box } from '../../core/geometry.js';

/** Four pixels for each cell of the largest picture. */
const DRAWN_SIDE_PIXELS = 1024;
/** What a browser shows of an SVG that states no size. */
const DEFAULT_PART: Box = { left: 0, top: 0, right: 300, bottom: 150 };
const PIXELS_PER_UNIT = new Map(
  Object.entries({ '': 1, px: 1, pt: 4 / 3, pc: 16, em: 16, in: 96, cm: 37.795, mm: 3.7795 }),
);

/** A declaration, a comment, or a doctype with any entities. */
const PROLOG_PART = /\s*(?:<\?[^>]*>|<!--.*?-->|<!DOCTYPE[^>[]*(?:\[[^\]]*\]\s*)?>)/isy;
const ROOT_TAG = /^\s*<((?:\w+:)?svg)((?:\s+[^\s=<>]+\s*=\s*(?:"[^"]*"|'[^']*'))*)/;
const ATTRIBUTE = /([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g;

export interface SizedSvg {
  markup: string;
  width: number;
  height: number;
  /** It states no size, and so shows the part that was asked for. */
  isUnbounded: boolean;
}

function prologLength(text: string): number {
  let length = (PROLOG_PART.lastIndex = 0);
  while (PROLOG_PART.test(text)) length = PROLOG_PART.lastIndex;
  return length;
}

/** `NaN` for a length that is missing, or a percentage. */
function pixelsOf(length = ''): number {
  const unit = /[a-z%]{0,4}$/.exec(length.trim())![0];
  return parseFloat(length) * (PIXELS_PER_UNIT.get(unit) ?? NaN);
}

const isSize = (sides: readonly number[]) =>
  sides.length === 2 && sides.every((side) => side > 0 && side < Infinity);

/**
 * Rewrites an SVG to state the size at which it will be drawn, as browsers disagree about one
 * that states none. It works on the text because Trusted Types can forbid `DOMParser`.
 */
export function sizeSvg(text: string, part = DEFAULT_PART): SizedSvg | undefined {
  const rootAt = prologLength(text);
  const root = ROOT_TAG.exec(text.slice(rootAt));
  if (!root) return undefined;
  const attributes = new Map([...root[2]!.matchAll(ATTRIBUTE)].map((pair) => [pair[1], pair[2]]));
  const valueOf = (name: string) => attributes.get(name)?.slice(1, -1);

  const viewBox =
    valueOf('viewBox')
      ?.match(/[^\s,]+/g)
      ?.slice(2)
      .map(Number) ?? [];
  const stated = [pixelsOf(valueOf('width')), pixelsOf(valueOf('height'))];
  const size = [viewBox, stated].find(isSize);
  const [ownWidth, ownHeight] = (size ?? [part.right - part.left, part.bottom - part.top]) as [
    number,
    number,
  ];
  const fit = DRAWN_SIDE_PIXELS / Math.max(ownWidth, ownHeight);
  // A whole scale keeps the edges of pixel art sharp.
  const scale = Math.floor(fit) || fit;
  const width = Math.max(1, Math.round(ownWidth * scale));
  const height = Math.max(1, Math.round(ownHeight * scale));

  const corner = size ? '0 0' : `${part.left} ${part.top}`;
  if (!isSize(viewBox)) attributes.set('viewBox', `"${corner} ${ownWidth} ${ownHeight}"`);
  // Markup copied out of a web page lacks the namespace.
  if (!attributes.has('xmlns')) attributes.set('xmlns', '"http://www.w3.org/2000/svg"');
  attributes.set('width', `"${width}"`).set('height', `"${height}"`);

  // The declaration may name an encoding that the text no longer has, or come after a comment.
  const prolog = text.slice(0, rootAt).replace(/<\?xml\s[^>]*>/, '');
  const tag = [`<${root[1]}`, ...[...attributes].map((pair) => pair.join('='))].join(' ');
  const markup = prolog + tag + text.slice(rootAt + root[0].length);
  return { markup, width, height, isUnbounded: !size };
}
