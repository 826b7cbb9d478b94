import type { Emitter } from '../core/emitter.js';
import type { GameError } from '../core/errors.js';
import { BEST_RUN_KIND } from './best-runs.js';
import { Collection } from './collection.js';
import { Database } from './database.js';
import { DRAWING_KIND, PACK_KIND } from './edits.js';
import { GameRepository } from './game-repository.js';
import { OPENING_KIND, PUPIL_KIND } from './items.js';
import { PICTURE_KIND, releasePicture } from './own-pictures.js';
import { ResultRepository } from './result-repository.js';

/**
 * All that is kept under one `storage-key`. A change shows at once and stays in memory until the
 * database has it, so without a key, or while storage fails, everything lasts as long as the page.
 */
export class Stores {
  readonly key: string;
  readonly database: Database;
  readonly games: GameRepository;
  readonly results: ResultRepository;
  /** The player's own pictures, which stored games point to. */
  readonly pictures: Collection;
  readonly finishedPictures: Collection;
  readonly drawings: Collection;
  readonly palettes: Collection;
  /** When each daily puzzle was first opened. */
  readonly openings: Collection;
  readonly bestRuns: Collection;
  /** The run that the player last raced in each puzzle. */
  readonly rivals: Collection;
  /** The name that the player gives in challenges. */
  readonly profile: Collection;
  readonly packs: Collection;
  /** Packs as they were sent, from this device or to it. */
  readonly homework: Collection;
  /** Each pupil's work on a homework. */
  readonly pupils: Collection;
  /** What pupils have sent back to this device. */
  readonly handIns: Collection;

  constructor(key: string, database: Database) {
    this.key = key;
    this.database = database;
    this.games = new GameRepository(key, database);
    this.results = new ResultRepository(key, database);
    this.pictures = new Collection(key, database, PICTURE_KIND, releasePicture);
    this.finishedPictures = new Collection(key, database, 'album');
    this.drawings = new Collection(key, database, DRAWING_KIND);
    this.palettes = new Collection(key, database, 'palette');
    this.openings = new Collection(key, database, OPENING_KIND);
    this.bestRuns = new Collection(key, database, BEST_RUN_KIND);
    this.rivals = new Collection(key, database, 'rival');
    this.profile = new Collection(key, database, 'name');
    this.packs = new Collection(key, database, PACK_KIND);
    this.homework = new Collection(key, database, 'homework');
    this.pupils = new Collection(key, database, PUPIL_KIND);
    this.handIns = new Collection(key, database, 'hand-in');
  }

  get collections(): Collection[] {
    return Object.values(this).filter((member) => member instanceof Collection);
  }

  /** Why saving does not work, for as long as it does not. */
  get failure(): GameError | undefined {
    return this.database.failure;
  }

  get failureChanges(): Emitter {
    return this.database.failureChanges;
  }

  /** Whether any game, result or item is only in memory. */
  async hasUnsaved(): Promise<boolean> {
    await this.database.writes.flush();
    return !this.database.writes.isEmpty;
  }
}

const database = new Database();
const storesByKey = new Map<string, Stores>();

/** The page's one `Stores` for a key. Without a key, each call gives new ones that store nothing. */
export function openStores(key: string | undefined): Stores {
  // A database that is never used never connects.
  if (!key) return new Stores('', new Database());
  if (!storesByKey.has(key)) storesByKey.set(key, new Stores(key, database));
  return storesByKey.get(key)!;
}
