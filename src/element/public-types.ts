export type { Message, Messages } from '../i18n/messages.js';
export type { GameResult } from '../core/result.js';
export type { SavedGame } from '../core/saved-game.js';
export type { GameErrorDetail, GameEventMap } from './events.js';
export type { GameState } from './game-element.js';
