/** The app keeps all its games and scores under this `storage-key`. */
export const STORAGE_KEY = 'app';
