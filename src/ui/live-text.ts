import { keyed } from 'lit/directives/keyed.js';
import { withoutStrayControls } from '../core/bidi.js';

/**
 * Text that may change. Page translation replaces the text node that Lit would write to, so each new
 * value gets a new node, which is translated in its turn. It may hold a name from a link or a file.
 */
export const liveText = (text: string | number | undefined) =>
  keyed(text, typeof text === 'string' ? withoutStrayControls(text) : text);
