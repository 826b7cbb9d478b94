import { dayStyle } from '../../i18n/day-style.js';
import { formatMoment } from '../../i18n/page-text.js';

/** The day of a moment, in the device's time zone. */
export const dateText = (at: number, style?: Intl.DateTimeFormatOptions): string =>
  formatMoment(at, { ...dayStyle(at), ...style });
