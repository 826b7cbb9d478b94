import type { ReactiveController, ReactiveElement } from 'lit';
import { loadedLocale, LOCALE_EVENT, phraseIn, sectionOfError, type Locale } from './locales.js';
import {
  formatMessage,
  ownValue,
  type Message,
  type TextValues,
  type Translate,
} from './messages.js';

type Host = ReactiveElement & { messages?: Partial<Record<string, Message>> };

/** The element and what holds it, out through any shadow roots. */
export function* ancestors(element: Element | undefined): Generator<Element> {
  if (!element) return;
  yield element;
  yield* ancestors(element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host);
}

/** An element's texts: its `messages`, or else the pack for the nearest `lang`, or else English. */
export class Language implements ReactiveController {
  readonly #host: Host;
  readonly #section: string;
  #observer: MutationObserver | undefined;

  constructor(host: Host, section: string) {
    this.#host = host;
    this.#section = section;
    host.addController(this);
  }

  get locale(): Locale | undefined {
    return loadedLocale(this.#nearest('lang') ?? '');
  }

  /** Gives nothing where English stands. */
  translate(key: string, values?: TextValues, section = this.#section): string | undefined {
    const own = ownValue(this.#host.messages, key) ?? undefined;
    if (own !== undefined) return formatMessage(own, values);
    const { locale } = this;
    const phrase = phraseIn(locale, section, key);
    return phrase && formatMessage(phrase, values, locale!.lang);
  }

  translateError(code: string, values?: TextValues): string | undefined {
    return (
      this.translate(code, values) ??
      this.translate(code, values, sectionOfError(this.locale, code))
    );
  }

  /** Looks up the keys of a table of `english` texts. */
  translator<Texts>(english: Texts, section?: string): Translate<Texts> {
    return (key, values) =>
      this.translate(key, values, section) ?? formatMessage(english[key] as string, values);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#update);
    for (const each of ancestors(this.#host))
      this.#observer.observe(each, { attributeFilter: ['lang', 'dir'] });
    addEventListener(LOCALE_EVENT, this.#update);
    this.#update();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    removeEventListener(LOCALE_EVENT, this.#update);
  }

  /** The page's direction is inherited. Where it states none, a right-to-left pack brings its own. */
  hostUpdated(): void {
    const root = this.#host.renderRoot.querySelector('.reset');
    const stated = this.#nearest('dir')?.toLowerCase();
    const dir = stated === 'auto' ? getComputedStyle(this.#host).direction : stated;
    const isRightToLeft = (dir || this.locale?.dir) === 'rtl';
    if (isRightToLeft && !stated) root?.setAttribute('dir', 'rtl');
    else root?.removeAttribute('dir');
    // Styles can ask for the direction themselves only from Chrome 120.
    root?.toggleAttribute('data-rtl', isRightToLeft);
  }

  readonly #update = (): void => this.#host.requestUpdate();

  #nearest(name: string): string | null | undefined {
    return [...ancestors(this.#host)].find((each) => each.hasAttribute(name))?.getAttribute(name);
  }
}
