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
