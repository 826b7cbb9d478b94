/** What goes into a text's `{placeholders}`. */
export type Values = Readonly<Record<string, string | number>>;

export function fillIn(template: string, values: Values): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** A failure with a stable `code`. It keeps its values so that an element can translate it. */
export class GameError extends Error {
  override readonly name = 'GameError';
  readonly code: string;
  readonly values: Values;

  constructor(code: string, template: string, values: Values = {}) {
    super(fillIn(template, values));
    this.code = code;
    this.values = values;
  }
}

/** Turns a table of texts by code into a maker of errors that knows only those codes. */
export function errorsFrom<Code extends string>(texts: Record<Code, string>) {
  return (code: Code, values?: Values) => new GameError(code, texts[code], values);
}
