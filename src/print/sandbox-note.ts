import { html, nothing } from 'lit';
import { isSandboxed } from '../ui/sandbox.js';

/** Says why Print and Download may do nothing, as the browser tells only its console. */
export function sandboxNote(text: (key: 'sandboxed') => string) {
  return isSandboxed() ? html`<p class="note">${text('sandboxed')}</p>` : nothing;
}
