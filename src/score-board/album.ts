import type { ReactiveElement } from 'lit';
import type { Stores } from '../storage/stores.js';
import type { AlbumPicture } from './album-picture.js';

/** Loads the finished pictures that a board shows, and no others. */
export class Album {
  /** Settles once every picture that has been asked for has come, or failed to. */
  loading: Promise<unknown> = Promise.resolve();
  readonly #host: ReactiveElement;
  readonly #pictures = new Map<string, AlbumPicture | undefined>();
  readonly #asked = new Set<string>();

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** Gives nothing until it has loaded, or if the picture is not on this device. */
  pictureOf(stores: Stores, id: string): AlbumPicture | undefined {
    if (!this.#asked.has(id)) {
      this.#asked.add(id);
      this.loading = this.loading.then(() => this.#load(stores, id));
    }
    return this.#pictures.get(id);
  }

  /** Has the pictures read again, as one may have been renamed or deleted. */
  readonly refresh = (): void => {
    this.#asked.clear();
    this.#host.requestUpdate();
  };

  async #load(stores: Stores, id: string): Promise<void> {
    const picture = await import('./album-picture.js')
      .then(({ loadAlbumPicture }) => loadAlbumPicture(stores, id))
      .catch(() => undefined);
    this.#pictures.set(id, picture);
    this.#host.requestUpdate();
  }
}
