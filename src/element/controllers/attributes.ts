import type { GameError } from '../../core/errors.js';
import { only, parseOptions, type OptionParser, type Options } from '../../core/options.js';
import type { Notices } from './notices.js';

const propertyOf = (attribute: string) =>
  attribute.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** Watches a group of an element's attributes, through their properties, and reports bad values. */
export class Attributes {
  /** The values that were present and good when last read. */
  options: Options = {};
  errors: GameError[] = [];
  readonly #host: object;
  readonly #parsers: Record<string, OptionParser>;
  readonly #notices: Notices;
  #seen: Record<string, unknown> | undefined;

  constructor(host: object, parsers: Record<string, OptionParser>, notices: Notices) {
    this.#host = host;
    this.#parsers = parsers;
    this.#notices = notices;
  }

  get areStale(): boolean {
    const seen = this.#seen;
    return !seen || this.#given().some(([name, value]) => !Object.is(seen[name], value));
  }

  /** Returns whether a good value has changed. Another spelling or a bad value is no change. */
  read(): boolean {
    if (!this.areStale) return false;
    const isFirst = !this.#seen;
    this.#seen = Object.fromEntries(this.#given());
    const { options, errors } = parseOptions(this.#parsers, this.#seen);
    // Vue unsets a number property by setting it to 0.
    for (const name of errors.keys()) if (this.#seen[name] === 0) errors.delete(name);
    const meant = errors.size > 0 ? this.#withLastGood([...errors.keys()]) : options;
    const differs = (name: string) => !errors.has(name) && meant[name] !== this.options[name];
    const hasChanged = isFirst || Object.keys(this.#parsers).some(differs);
    if (hasChanged) this.options = options;
    this.#notices.clear((error) => this.errors.includes(error));
    this.errors = [...errors.values()];
    for (const error of this.errors) this.#notices.report(error, true);
    return hasChanged;
  }

  /** Other options may hang on a bad one, as `difficulty` does on `mode`, and must not seem changed. */
  #withLastGood(names: string[]): Options {
    return parseOptions(this.#parsers, { ...this.#seen, ...only(this.options, ...names) }).options;
  }

  #given(): [string, unknown][] {
    const properties = this.#host as Record<string, unknown>;
    return Object.keys(this.#parsers).map((name) => [name, properties[propertyOf(name)]]);
  }
}

/** The declaration of a property that is on or off. As an attribute with no value, it is on. */
export const SWITCH = { converter: (value: string | null) => (value === '' ? 'on' : value) };
