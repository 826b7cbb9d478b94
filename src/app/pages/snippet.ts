import type { Options } from '../../core/options.js';

export interface Embedding {
  tag: string;
  attributes: Options;
  /** CSS properties. */
  style: Options;
  hasScoreBoard: boolean;
}

const escaped = (text: string) => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function tagText(tag: string, attributes: Options, style: Options): string {
  const declarations = Object.entries(style).map(([name, value]) => `${name}: ${value}`);
  const pairs = Object.entries({ ...attributes, style: declarations.join('; ') })
    .filter(([, value]) => value)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<${tag}${pairs.join('')}></${tag}>`;
}

export function snippetOf(
  { tag, attributes, style, hasScoreBoard }: Embedding,
  scriptUrl: string,
): string {
  const lines = [tagText('script', { src: scriptUrl }, {}), tagText(tag, attributes, style)];
  if (hasScoreBoard)
    lines.push(tagText('score-board', { 'storage-key': attributes['storage-key'] ?? '' }, style));
  return lines.join('\n');
}
