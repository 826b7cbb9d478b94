// One game or one homework and nothing else, for an iframe or a file of its own. It listens to no message.
import { GameError } from '../core/errors.js';
import '../entries/index.js';
import { gameById, GAMES } from '../games/registry.js';
import { bestLanguage, loadPack, setPageLanguage } from '../i18n/page-language.js';
import { damagedLink } from '../player/errors.js';
import { addressOf, MAX_QUERY_LETTERS, takeFields } from '../player/links.js';
import { gameName } from '../player/titles.js';
import { parseLink } from '../player/visit.js';
import { addFullScreenButton } from './full-screen.js';
import { startHomework } from './homework.js';
import { explain } from './notice.js';
import { offerApp } from './offer-app.js';
import { createTag } from './visit-tag.js';

const EVENTS = ['game-ready', 'game-start', 'game-change', 'game-end', 'game-error'];

function post(type: string, detail: unknown): void {
  if (parent !== window) parent.postMessage({ source: 'playtags', type, detail }, '*');
}

async function start(): Promise<void> {
  const root = document.documentElement;
  const { path, query } = addressOf(root.dataset.link ?? location.hash);
  const { taken, rest } = takeFields(query, ['lang', 'theme']);
  const { lang = '', theme = '' } = taken;
  if (/^(light|dark)$/i.test(theme)) root.style.colorScheme = theme;
  const language = bestLanguage([lang, ...navigator.languages]);
  await loadPack(language);
  setPageLanguage(language);

  // A file's own link travels in no address, and may hold the largest picture.
  const maxLength = root.dataset.link ? Infinity : MAX_QUERY_LETTERS;
  if (path === 'homework') return startHomework(rest, maxLength);
  const game = path ? gameById(path) : GAMES[0];
  if (!game) throw damagedLink();
  const visit = await parseLink(game, rest, maxLength);
  const tag = createTag(visit);
  for (const type of EVENTS)
    tag.addEventListener(type, (event) => post(type, (event as CustomEvent).detail));
  addFullScreenButton(tag);
  // The app could store nothing in a tab from a sandbox with no origin, and a file has no app beside it.
  if (parent !== window && origin !== 'null' && !root.dataset.link) offerApp(tag, visit);
  document.title = `${gameName(game)} · Playtags`;
  document.body.append(tag);
  // A frame must not take the keyboard from its page.
  if (parent === window) tag.focus();
}

addEventListener('hashchange', () => location.reload());
start().catch((failure) => {
  const isKnown = failure instanceof GameError;
  const message = explain(failure);
  const alert = Object.assign(document.createElement('p'), { textContent: message });
  alert.setAttribute('role', 'alert');
  document.body.append(alert);
  post('game-error', { code: isKnown ? failure.code : 'unexpected', message });
  if (!isKnown) console.error(failure);
});
