/** A drawing as data, which becomes text for a file or elements for a page. */
export interface SvgNode {
  tag: string;
  attributes: Record<string, string | number>;
  children: (SvgNode | string)[];
}

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const PRINT_FONT = 'Helvetica, Arial, sans-serif';

export function svgNode(
  tag: string,
  attributes: SvgNode['attributes'],
  children: SvgNode['children'] = [],
): SvgNode {
  return { tag, attributes, children };
}

/** Three decimals are finer than any printer, and keep files small. */
export function tidy(value: number): number {
  return Math.round(value * 1000) / 1000;
}

export function attributeText(value: string | number): string {
  return String(typeof value === 'number' ? tidy(value) : value);
}

export function escapeXml(text: string): string {
  // XML has no way to write control characters or half a surrogate pair.
  const writable = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
  return writable.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function svgText(node: SvgNode | string): string {
  if (typeof node === 'string') return escapeXml(node);
  const attributes = Object.entries(node.attributes)
    .map(([name, value]) => ` ${name}="${escapeXml(attributeText(value))}"`)
    .join('');
  const content = node.children.map(svgText).join('');
  return content
    ? `<${node.tag}${attributes}>${content}</${node.tag}>`
    : `<${node.tag}${attributes}/>`;
}

/** A whole drawing on white, `width` by `height` in its own units and `unit`s wide on a page. */
export function svgDocument(
  { width, height }: { width: number; height: number },
  { scale, unit = '' }: { scale: number; unit?: string },
  children: SvgNode[],
): SvgNode {
  const attributes = {
    xmlns: SVG_NAMESPACE,
    width: tidy(width * scale) + unit,
    height: tidy(height * scale) + unit,
    viewBox: `0 0 ${tidy(width)} ${tidy(height)}`,
    'font-family': PRINT_FONT,
  };
  return svgNode('svg', attributes, [
    svgNode('rect', { width, height, fill: '#fff' }),
    ...children,
  ]);
}

/** Moves a drawing to (`x`, `y`) and enlarges it. */
export function placed(x: number, y: number, scale: number, children: SvgNode[]): SvgNode {
  return svgNode(
    'g',
    { transform: `translate(${tidy(x)} ${tidy(y)}) scale(${tidy(scale)})` },
    children,
  );
}
