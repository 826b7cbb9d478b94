import { attributeText, SVG_NAMESPACE, type SvgNode } from '../core/svg.js';
import { PAPERS, type UprightPaper } from './sheet.js';

/** Built node by node, because parsing markup is what Trusted Types forbids. */
export function svgElement({ tag, attributes, children }: SvgNode): SVGElement {
  const element = document.createElementNS(SVG_NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name !== 'xmlns') element.setAttribute(name, attributeText(value));
  }
  for (const child of children)
    element.append(typeof child === 'string' ? child : svgElement(child));
  return element;
}

function styleSheet(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

/** Makes the document print these sheets and nothing else, until the returned function is called. */
export function mountPages(sheets: SVGElement[], paper: UprightPaper): () => void {
  const { width, height } = PAPERS[paper];
  const holder = document.createElement('playtags-pages');
  const root = holder.attachShadow({ mode: 'open' });
  const pageRule = `@page { size: ${width}mm ${height}mm; margin: 0 }`;
  // A browser that ignores the rule keeps its own margins, header and footer, and the sheet must fit.
  const parsed = styleSheet(pageRule).cssRules[0] as CSSPageRule | undefined;
  const mostWidth = parsed?.style.getPropertyValue('size') ? '100%' : '88%';
  // A hair under the paper's height, or rounding would add a blank page after each.
  root.adoptedStyleSheets = [
    styleSheet(`:host { all: initial !important; display: none !important; direction: ltr !important }
      @media print { :host { display: block !important } }
      svg { display: block; max-width: ${mostWidth}; height: auto; max-height: ${height - 1}mm; margin: auto; break-inside: avoid }
      svg + svg { break-before: page }`),
  ];
  for (const sheet of sheets) root.append(sheet);
  const hideTheRest = styleSheet(`${pageRule}
    @media print {
      :root { all: initial !important; display: block !important; direction: ltr !important }
      :root > :not(playtags-pages) { display: none !important }
    }`);
  document.documentElement.append(holder);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, hideTheRest];
  return () => {
    holder.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
      (each) => each !== hideTheRest,
    );
  };
}
