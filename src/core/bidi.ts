// Keeps a name or a title from turning the text beside it around.

const CONTROLS = /[\u2029-\u202e\u2066-\u2069]/g;
/** An isolate from `isolated` or from a pack, or else one control that would reach beyond its own text. */
const ISOLATE_OR_CONTROL =
  /([\u2066\u2068][^\u2029-\u202e\u2066-\u2069]*\u2069)|[\u2029-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export const withoutStrayControls = (text: string): string =>
  text.replace(ISOLATE_OR_CONTROL, '$1');

/** Whether any of the text runs from right to left, other than what is isolated already. */
export const hasRightToLeft = (text: string): boolean =>
  RIGHT_TO_LEFT.test(text.replace(ISOLATE_OR_CONTROL, ''));

/** For a line that runs from left to right. This text runs its own way, and turns nothing beside it. */
export function isolated(text: string): string {
  return hasRightToLeft(text)
    ? `\u2068${text.replace(CONTROLS, '')}\u2069`
    : withoutStrayControls(text);
}
