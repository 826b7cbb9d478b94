import { packPath } from '../../../i18n/page-language.js';
import { languageOf, type Embedding } from './embedding.js';
import { escaped, linkOf } from './snippets.js';

export async function fetchText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/** Escapes `</script` and `<!--`, which would end the script element early or hide its end. */
const inline = (code: string) => `<script>${code.replace(/<(\/script|!--)/gi, '\\x3c$1')}</script>`;

/** `play.html` with its scripts, a `link` and the pack of a language inside. */
export async function playPage(link: string, lang: string): Promise<string> {
  const paths = ['play.html', ...(lang === 'en' ? [] : [packPath(lang)]), 'play.js'];
  const [page, ...scripts] = await Promise.all(paths.map(fetchText));
  return page!
    .replace('<html', () => `<html data-link="${escaped(link)}"`)
    .replace('<script src="play.js"></script>', () => scripts.map(inline).join('\n'));
}

export function oneFile(embedding: Embedding): Promise<string> {
  const lang = languageOf(embedding);
  return playPage(linkOf({ ...embedding, lang }), lang);
}
