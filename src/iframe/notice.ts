import { GameError } from '../core/errors.js';
import { explainError } from '../i18n/page-text.js';

const NOTICE_MS = 5000;

export const explain = (failure: unknown): string =>
  failure instanceof GameError ? explainError(failure) : String(failure);

/** A notice stays until it is removed, or until a tap dismisses it. */
export function addNotice(text: string): HTMLElement {
  const notice = document.body.appendChild(document.createElement('p'));
  notice.setAttribute('role', 'status');
  notice.textContent = text;
  notice.onclick = () => notice.remove();
  return notice;
}

export function showNotice(text: string): void {
  const notice = addNotice(text);
  setTimeout(() => notice.remove(), NOTICE_MS);
}
