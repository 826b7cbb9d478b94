const TOO_OLD =
  'This browser is too old for this game. It needs iOS 16.4, Chrome 111, Firefox 115 or later.';

/** Between them, these features came with the oldest versions that are supported. */
function isBrowserSupported(): boolean {
  return (
    'adoptedStyleSheets' in Document.prototype &&
    'toSorted' in Array.prototype &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)')
  );
}

function tooOldElement(): CustomElementConstructor {
  return class extends HTMLElement {
    constructor() {
      super();
      const message = Object.assign(document.createElement('p'), { textContent: TOO_OLD });
      this.attachShadow({ mode: 'open' }).append(message, document.createElement('slot'));
    }
  };
}

/** Does nothing on a server, or when another copy of the library has already defined the tag. */
export function define(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (!registry || registry.get(tag)) return;
  // Lit gives Node a registry, but no document.
  const canRun = !globalThis.document || isBrowserSupported();
  registry.define(tag, canRun ? element : tooOldElement());
}
