import names from 'color-name';
import { hexOf } from '../model/colors.js';
import type { NamedColor } from '../model/picture.js';

/** The color that CSS has under a name such as `red` or `Sky Blue`. */
export function cssColor(name: string): NamedColor | undefined {
  const key = name.toLowerCase().replace(/[\s-]/g, '');
  if (!Object.hasOwn(names, key)) return undefined;
  return { color: hexOf([...names[key as keyof typeof names]]), name: name.trim() };
}
