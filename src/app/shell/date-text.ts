import { pageLocale } from '../../i18n/page-text.js';

/** The day of a moment, in the device's time zone. */
export const dateText = (at: number, style?: Intl.DateTimeFormatOptions): string =>
  new Date(at).toLocaleString(`${pageLocale()?.lang ?? 'en'}-u-nu-latn`, {
    month: 'short',
    day: 'numeric',
    ...style,
  });
