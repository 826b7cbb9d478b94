// The markup that a site owner pastes: an iframe or a tag.
import { loadedLocale, phraseIn } from '../../../i18n/locales.js';
import { formatMessage } from '../../../i18n/messages.js';
import type { Options } from '../../../core/options.js';
import { packPath } from '../../../i18n/page-language.js';
import { queryOf } from '../../../player/links.js';
import { languageOf, type Embedding } from './embedding.js';

/** Higher than a video, as on a phone the frame narrows and the controls go below the board. */
export const FRAME = { width: 560, height: 560 };

export const escaped = (text: string) =>
  text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const given = (options: Options) => Object.entries(options).filter(([, value]) => value);
const addressOf = (path: string) => new URL(path, location.href).href;

/** A text in the language of the embedded game, as markup. */
function textFor(embedding: Embedding, section: string, key: string, english: string): string {
  const phrase = phraseIn(loadedLocale(languageOf(embedding)), section, key);
  return escaped(formatMessage(phrase ?? english));
}

function tagText(tag: string, attributes: Options): string {
  const pairs = given(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<${tag}${pairs.join('')}></${tag}>`;
}

export function linkOf({ game, fields, lang, theme }: Embedding): string {
  const query = queryOf(Object.fromEntries(given({ ...fields, lang, theme })));
  return `#/${game.id}${query && '?'}${query}`;
}

export const frameUrl = (embedding: Embedding): string =>
  addressOf(`play.html${linkOf(embedding)}`);

/** The address is URL-encoded and no more, as some site builders do not decode `&amp;`. */
export function frameSnippet(embedding: Embedding): string {
  const { id, messages } = embedding.game;
  const title = textFor(embedding, id, 'name', messages.name);
  return `<iframe src="${frameUrl(embedding)}" title="${title}" width="${FRAME.width}" height="${FRAME.height}" style="max-width: 100%; border: 0" allowfullscreen></iframe>`;
}

/** Without its buttons, a game that has ended cannot be started again. */
const playAgain = (id: string, label: string) => `<button id="${id}-again" hidden>${label}</button>
<script>
  {
    const [game, again] = document.querySelectorAll('#${id}, #${id}-again');
    for (const type of ['game-ready', 'game-end'])
      game.addEventListener(type, () => (again.hidden = game.state.status !== 'ended'));
    again.addEventListener('click', () => game.newGame());
  }
</script>`;

export function tagSnippet(embedding: Embedding): string {
  const { game, fields, theme, colors, hasButtons, hasScoreBoard, keepsProgress, id } = embedding;
  const style = given({ 'color-scheme': theme, ...colors }).map((pair) => pair.join(': '));
  const lang = languageOf(embedding);
  const dir = loadedLocale(lang)?.dir === 'rtl' ? 'rtl' : '';
  const common = { lang, dir, 'storage-key': keepsProgress ? id : '', style: style.join('; ') };
  const boardStyle = [...style, 'margin-top: 1em'].join('; ');
  const own = { id: hasScoreBoard || !hasButtons ? id : '', controls: hasButtons ? '' : 'none' };
  return [
    tagText('script', { src: addressOf('playtags.js') }),
    lang !== 'en' && tagText('script', { src: addressOf(packPath(lang)) }),
    tagText(game.tag, { ...fields, ...own, ...common }),
    !hasButtons && playAgain(id, textFor(embedding, 'common', 'playAgain', 'Play again')),
    hasScoreBoard &&
      tagText('score-board', { for: id, game: game.id, ...common, style: boardStyle }),
  ]
    .filter(Boolean)
    .join('\n');
}
