import { unsafeCSS, type CSSResult, type ReactiveElement } from 'lit';
import { ancestors } from '../i18n/language.js';
import { whileConnected } from './while-connected.js';

const isNative = globalThis.CSS?.supports('color', 'light-dark(#000, #fff)') ?? true;

/**
 * A color for each scheme, for use inside `.themed`. Without `light-dark()`, one of two switches is
 * unset and gives its fallback, while the other is empty.
 */
export function lightDark(light: string, dark: string): CSSResult {
  return unsafeCSS(
    isNative
      ? `light-dark(${light}, ${dark})`
      : `var(--if-light, ${light}) var(--if-dark, ${dark})`,
  );
}

function schemesOf(element: Element): string {
  const { colorScheme } = getComputedStyle(element);
  if (colorScheme !== 'normal') return colorScheme;
  return document.querySelector<HTMLMetaElement>('meta[name=color-scheme]')?.content ?? '';
}

/** Sets the switches of `lightDark` from the host's `color-scheme`, where the browser needs them. */
export function followColorScheme(host: ReactiveElement): void {
  if (isNative) return;
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => {
    const schemes = schemesOf(host);
    const isDark = schemes.includes('dark') && (prefersDark.matches || !schemes.includes('light'));
    host.renderRoot.querySelector('.themed')?.toggleAttribute('data-dark', isDark);
  };
  host.addController({ hostUpdated: apply });
  whileConnected(host, (signal) => {
    prefersDark.addEventListener('change', apply, { signal });
    // No event tells of a new scheme, but pages switch theirs by an attribute of an ancestor.
    const observer = new MutationObserver(apply);
    for (const each of ancestors(host)) observer.observe(each, { attributes: true });
    return () => observer.disconnect();
  });
}
