const lazyParts = import.meta.glob([
  '../{games,pictures}/**/*-dialog.ts',
  '../games/*/thumbnail.ts',
  './thumbnails.ts',
  '../pictures/formats/read-picture.ts',
  '../pictures/components/grid/png.ts',
  '../pictures/formats/pack-picture.ts',
  './game-actions.ts',
  '../storage/item-store.ts',
  '../ui/share-prompt.ts',
  '../pictures/gallery/gallery.ts',
]);

/** Fetches the parts that the tags load when they are first wanted. */
export const preloadLazyParts = () => Promise.all(Object.values(lazyParts).map((load) => load()));
