import { pictureError, quoted } from './errors.js';
import { MAX_COLORS } from './picture.js';

export type Rgb = [red: number, green: number, blue: number];

/** Reads a hex color in any case, short or long, with or without `#`, as `#rrggbb`. */
export function parseColor(value: unknown): string {
  const digits = typeof value === 'string' && /^#?((?:[\da-f]{3}){1,2})$/i.exec(value.trim())?.[1];
  if (!digits) throw pictureError('bad-color', { value: quoted(value) });
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`.toLowerCase();
}

export function checkPaletteSize(count: number, least: number, limit = MAX_COLORS): void {
  if (count < least || count > limit) throw pictureError('palette-size', { count, least, limit });
}

/** The channels of the number 0xrrggbb. */
export const unpack = (bits: number): Rgb => [bits >> 16, (bits >> 8) & 255, bits & 255];

/** The channels of a `#rrggbb` color, from 0 to 255. */
export function rgbOf(hex: string): Rgb {
  return unpack(parseInt(hex.slice(1), 16));
}

export function hexOf(rgb: Rgb): string {
  return `#${rgb.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The amount of light, from 0 to 1, in an sRGB channel. */
export function lightOf(channel: number): number {
  const share = channel / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
}

export function luminanceOf(hex: string): number {
  const [red, green, blue] = rgbOf(hex);
  return 0.2126 * lightOf(red) + 0.7152 * lightOf(green) + 0.0722 * lightOf(blue);
}

/** Black or white, whichever has the better WCAG contrast with a color. */
export function inkOn(hex: string): '#000000' | '#ffffff' {
  const luminance = luminanceOf(hex);
  return (luminance + 0.05) / 0.05 >= 1.05 / (luminance + 0.05) ? '#000000' : '#ffffff';
}
