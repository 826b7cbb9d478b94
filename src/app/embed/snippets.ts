// What a site owner takes away: an iframe, a tag, or a file.
import type { GameMeta } from '../../core/meta.js';
import type { Options } from '../../core/options.js';
import { textIn } from '../../ui/page-text.js';
import { packPath } from '../languages.js';
import { t } from '../text.js';

export interface Embedding {
  game: GameMeta;
  /** The puzzle, as attributes or a link's fields. */
  fields: Options;
  /** Empty for the visitor's or the page's own. */
  lang: string;
  theme: string;
  /** The rest is for a tag alone. Each color is a custom property. */
  colors: Options;
  hasButtons: boolean;
  hasScoreBoard: boolean;
  keepsProgress: boolean;
  /** Sets this snippet's game apart from any other on the same site. */
  id: string;
}

/** Higher than a video, as on a phone the frame narrows and the controls go below the board. */
export const FRAME = { width: 560, height: 420 };

const escaped = (text: string) => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const given = (options: Options) => Object.entries(options).filter(([, value]) => value);
const addressOf = (path: string) => new URL(path, location.href).href;

function tagText(tag: string, attributes: Options): string {
  const pairs = given(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<${tag}${pairs.join('')}></${tag}>`;
}

function linkOf({ game, fields, lang, theme }: Embedding): string {
  const query = new URLSearchParams(given({ ...fields, lang, theme })).toString();
  return `#/${game.id}${query && '?'}${query}`;
}

export const frameUrl = (embedding: Embedding): string =>
  addressOf(`play.html${linkOf(embedding)}`);

/** The address is URL-encoded and no more, as some site builders do not decode `&amp;`. */
export const frameSnippet = (embedding: Embedding): string =>
  `<iframe src="${frameUrl(embedding)}" title="${escaped(t(embedding.game.name))}" width="${FRAME.width}" height="${FRAME.height}" style="max-width: 100%; border: 0" allowfullscreen></iframe>`;

/** Without its buttons, a game that has ended has no way on of its own. */
const playAgain = (
  id: string,
) => `<button id="${id}-again" hidden>${escaped(textIn('common', 'playAgain', 'Play again'))}</button>
<script>
  {
    const [game, again] = document.querySelectorAll('#${id}, #${id}-again');
    for (const type of ['game-ready', 'game-end'])
      game.addEventListener(type, () => (again.hidden = game.state.status !== 'ended'));
    again.addEventListener('click', () => game.newGame());
  }
</script>`;

export function tagSnippet(embedding: Embedding): string {
  const { game, fields, lang, theme, colors, hasButtons, hasScoreBoard, keepsProgress, id } =
    embedding;
  const style = given({ 'color-scheme': theme, ...colors }).map((pair) => pair.join(': '));
  const common = { lang, 'storage-key': keepsProgress ? id : '', style: style.join('; ') };
  const own = { id: hasScoreBoard || !hasButtons ? id : '', controls: hasButtons ? '' : 'none' };
  return [
    tagText('script', { src: addressOf('playtags.js') }),
    !['', 'en'].includes(lang) && tagText('script', { src: addressOf(packPath(lang)) }),
    tagText(game.tag, { ...fields, ...own, ...common }),
    !hasButtons && playAgain(id),
    hasScoreBoard && tagText('score-board', { for: id, ...common }),
  ]
    .filter(Boolean)
    .join('\n');
}

async function fetchText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/** `play.html` with its scripts and its link inside. It holds one language, as it can fetch no other. */
export async function oneFile(embedding: Embedding): Promise<string> {
  const lang = embedding.lang || document.documentElement.lang;
  const paths = ['play.html', ...(lang === 'en' ? [] : [packPath(lang)]), 'play.js'];
  const [page, ...scripts] = await Promise.all(paths.map(fetchText));
  // Either of these would end a script element early, or hide its end.
  const inline = (code: string) =>
    `<script>${code.replace(/<(\/script|!--)/gi, '\\x3c$1')}</script>`;
  return page!
    .replace('<html', () => `<html data-link="${escaped(linkOf({ ...embedding, lang }))}"`)
    .replace('<script src="play.js"></script>', () => scripts.map(inline).join('\n'));
}
