import { formatMoment } from '../../i18n/page-text.js';

/** The day of a moment, in the device's time zone. */
export const dateText = (at: number, style?: Intl.DateTimeFormatOptions): string =>
  formatMoment(at, { month: 'short', day: 'numeric', ...style });
