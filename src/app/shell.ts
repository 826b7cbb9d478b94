import type { Dialogs } from '../ui/dialogs.js';
import type { GameTags } from './game-tags.js';
import type { Installer } from './install.js';
import type { Preferences } from './settings.js';
import type { Toasts } from './toasts.js';
import type { Updates } from './updates.js';

/** What the app lends to its header, pages and dialogs. */
export interface Shell {
  readonly dialogs: Dialogs;
  readonly toasts: Toasts;
  readonly preferences: Preferences;
  readonly updates: Updates;
  readonly installer: Installer;
  readonly tags: GameTags;
  /** Draws the page again. */
  readonly refresh: () => void;
}
