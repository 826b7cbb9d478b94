// `npm run gallery` writes names.json and albums/ from scripts/gallery/choices.ts.
import namesByTheme from './names.json' with { type: 'json' };

/** Grouped by theme. Ids are permanent. */
export const GALLERY: readonly { id: string; name: string; theme: string }[] = Object.entries(
  namesByTheme,
).flatMap(([theme, names]) => Object.entries(names).map(([id, name]) => ({ id, name, theme })));
