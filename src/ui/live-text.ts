import { keyed } from 'lit/directives/keyed.js';

/**
 * Text that may change. Page translation replaces the text node that Lit would write to, so each new
 * value gets a new node, which is translated in its turn.
 */
export const liveText = (text: string | number | undefined) => keyed(text, text);
