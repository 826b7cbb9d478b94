// One game and nothing else, for an iframe or a file of its own. It listens to no message.
import { puzzleKey } from '../../core/options.js';
import '../../entries/index.js';
import { createTag } from '../game-tag.js';
import { bestLanguage, loadPack, setPageLanguage } from '../languages.js';
import { MAX_QUERY_LETTERS, routeOf } from '../links.js';
import { explain, t } from '../text.js';
import { addFullScreenButton } from './full-screen.js';
import { readPlayLink } from './link.js';

const EVENTS = ['game-ready', 'game-start', 'game-change', 'game-end', 'game-error'];

function post(type: string, detail: unknown): void {
  if (parent !== window) parent.postMessage({ source: 'playtags', type, detail }, '*');
}

/** Where a frame may store nothing, merely reading this throws. The game then plays without a word of it. */
function mayStore(): boolean {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}

async function start(): Promise<void> {
  const root = document.documentElement;
  const { page, query } = routeOf(root.dataset.link ?? location.hash);
  const { lang = '', theme = '', ...fields } = Object.fromEntries(new URLSearchParams(query));
  if (/^(light|dark)$/i.test(theme)) root.style.colorScheme = theme;
  const language = bestLanguage([lang, ...navigator.languages]);
  await loadPack(language);
  setPageLanguage(language);

  // A file's own link travels in no address, and may hold the largest picture.
  const maxLength = root.dataset.link ? Infinity : MAX_QUERY_LETTERS;
  const { game, attributes, properties } = await readPlayLink(page, fields, maxLength);
  const storageKey = mayStore() ? `play/${puzzleKey(attributes)}` : '';
  const element = createTag(game.tag, { ...attributes, 'storage-key': storageKey });
  for (const type of EVENTS)
    element.addEventListener(type, (event) => post(type, (event as CustomEvent).detail));
  addFullScreenButton(element);
  document.title = `${t(game.name)} · Playtags`;
  document.body.append(Object.assign(element, properties));
  // A frame must not take the keyboard from its page.
  if (parent === window) element.focus();
}

addEventListener('hashchange', () => location.reload());
start().catch((failure) => {
  const message = explain(failure);
  document.body.append(
    Object.assign(document.createElement('p'), { role: 'alert', textContent: message }),
  );
  post('game-error', { code: 'damaged-link', message });
});
