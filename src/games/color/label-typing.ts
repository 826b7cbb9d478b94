/** Keys typed closer together than this spell one label, such as 12. */
const TYPING_GAP_MS = 800;

/** The label that is `text` exactly, or else in another case, or else one that starts with it. */
function findLabel(labels: string[], text: string): number {
  const lower = text.toLowerCase();
  const matches = [
    labels.indexOf(text),
    labels.findIndex((label) => label.toLowerCase() === lower),
    labels.findIndex((label) => label.toLowerCase().startsWith(lower)),
  ];
  return matches.find((index) => index >= 0) ?? -1;
}

/** Finds the color whose label the player types. */
export class LabelTyping {
  #typed = '';
  #typedAtMs = 0;

  /** Any other input ends the label so far. */
  reset(): void {
    this.#typed = '';
  }

  /** Gives the label's index, if the key spells one. A key that `isCommand` counts only as it types. */
  press(
    { key, code, timeStamp }: KeyboardEvent,
    labels: string[],
    isCommand: boolean,
  ): number | undefined {
    if ([...key].length > 1) return undefined;
    const before = timeStamp - this.#typedAtMs < TYPING_GAP_MS ? this.#typed : '';
    // Some layouts type digits only with Shift, and some have no Latin letters.
    const inPlace = isCommand ? undefined : /^(?:Digit|Key)(\w)$/.exec(code)?.[1];
    const signs = inPlace && !/[a-z\d]/i.test(key) ? [key, inPlace] : [key];
    for (const text of signs.flatMap((sign) => [before + sign, sign])) {
      const color = findLabel(labels, text);
      if (color < 0) continue;
      this.#typed = text;
      this.#typedAtMs = timeStamp;
      return color;
    }
    return undefined;
  }
}
