import { GameError } from '../../core/errors.js';
import { explainError } from '../../i18n/page-text.js';
import { t } from './messages.js';

/** How Chrome, Firefox and Safari say that a script or a file did not arrive. */
const NOT_FETCHED = /imported module|module script|Failed to fetch|NetworkError|Load failed/;

/** A newer request has taken the place of the one that failed. */
export const isCancelled = (failure: unknown): boolean =>
  failure instanceof GameError && failure.code === 'cancelled';

/** A failure's cause in the page's language. One that the app does not expect is logged too. */
export function explain(failure: unknown): string {
  if (failure instanceof GameError) return explainError(failure);
  console.error(failure);
  return failure instanceof TypeError && NOT_FETCHED.test(failure.message)
    ? t('notLoaded')
    : t('unexpected', { cause: String(failure) });
}
