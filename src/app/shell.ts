import type { Options } from '../core/options.js';
import type { GameResult } from '../core/result.js';
import type { Picture } from '../pictures/model/picture.js';
import type { Dialogs } from '../ui/dialogs.js';
import type { GameTags } from './game-tags.js';
import type { Installer } from './install.js';
import type { Preferences } from './settings.js';
import type { Toasts } from './toasts.js';
import type { Updates } from './updates.js';

/** What one page hands to the next, where a link could not hold it. */
export interface Handover {
  picture?: Picture;
  /** The game whose puzzle this is, and its `state.options`. */
  game?: string;
  options?: Options;
}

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
  readonly goTo: (page: string, handover: Handover) => void;
  /** Every result on the app's score board. */
  readonly results: () => Promise<readonly GameResult[]>;
  /** Runs work that loads code, and says so if that fails. */
  readonly warnIfUnloaded: (work: () => Promise<unknown>) => Promise<void>;
}

/** A page whose code is loaded when it is first wanted. */
export interface LazyPage {
  open?(handover: Handover): Promise<void>;
  close?(): void;
  render(): unknown;
}
