import type { Options } from '../core/options.js';
import type { TextValues } from './messages.js';

/** How a game names its puzzles. It needs neither the rules nor the tag, so any page can load it. */
export interface Naming<Key extends string = string> {
  /** The game's English `name`, and the texts that titles are made of. They are among the game's messages too. */
  messages: Record<Key | 'name', string>;
  /** Absent options take their defaults. `ownName` is for a puzzle that the player has named. */
  title(
    options: Options,
    text: (key: Key, values?: TextValues) => string,
    ownName?: string,
  ): string;
  /** The options that a result's `variant` stands for, or nothing if it is none of this game's. */
  optionsOf(variant: string): Options | undefined;
}
