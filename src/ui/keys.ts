/**
 * Looks a key up by what it types (`w`, `arrowup`), then by its place alone (`KeyQ`), then by the
 * letter that an English keyboard has in that place. So every layout works, with Caps Lock too.
 */
export function lookUpKey<Command>(
  commands: Readonly<Record<string, Command>>,
  { key, code }: Pick<KeyboardEvent, 'key' | 'code'>,
): Command | undefined {
  const letterInPlace = /^Key(\w)$/.exec(code)?.[1] ?? '';
  return commands[key.toLowerCase()] ?? commands[code] ?? commands[letterInPlace.toLowerCase()];
}

/** Backspace and Ctrl+Z undo. With Shift they redo, as Ctrl+Y does. */
export function historyKey(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const { key, code, shiftKey, altKey } = event;
  const undo = shiftKey ? 'redo' : 'undo';
  if (altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return key === 'Backspace' ? undo : undefined;
  // Only a layout without Latin letters goes by place, or other shortcuts would be taken.
  return lookUpKey({ z: undo, y: 'redo' } as const, { key, code: /^[ -~]$/.test(key) ? '' : code });
}

export const isActivation = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

/** Steps across and down for the four arrow keys. */
export const ARROWS = {
  arrowup: [0, -1],
  arrowleft: [-1, 0],
  arrowdown: [0, 1],
  arrowright: [1, 0],
} as const;

/** Takes an arrow key in a group of radio buttons, and gives its step along the group: 1 or -1. */
export function takeRadioStep(event: KeyboardEvent): number | undefined {
  const arrow = lookUpKey<readonly [number, number]>(ARROWS, event);
  if (!arrow || event.ctrlKey || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  event.stopPropagation();
  const isMirrored = getComputedStyle(event.target as Element).direction === 'rtl';
  return arrow[0] * (isMirrored ? -1 : 1) + arrow[1];
}
