import { html } from 'lit';
import type { GameResult } from '../core/result.js';
import { icon } from '../ui/controls.js';
import { ICON_STAR } from '../ui/icons.js';
import type { Words } from './words.js';

/** Every solved Fit puzzle has the same score, so its stars stand in for it. Other results get nothing. */
export function starsForScore({ earnedStars: count, bestScore }: GameResult, { text }: Words) {
  if (!count || bestScore) return undefined;
  return html`<small class="stars" role="img" aria-label=${text('stars', { count })}
    >${Array.from({ length: count }, () => icon(ICON_STAR))}</small
  >`;
}
