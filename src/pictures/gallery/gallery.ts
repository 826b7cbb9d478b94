// The pictures are adapted from Noto Emoji (Apache-2.0) and Fluent Emoji (MIT). See NOTICES.md.
import type { Picture } from '../model/picture.js';
import { pictureIn, type Album } from './album.js';
import animals from './albums/animals.json' with { type: 'json' };
import birdsAndBugs from './albums/birds-and-bugs.json' with { type: 'json' };
import food from './albums/food.json' with { type: 'json' };
import makeBelieve from './albums/make-believe.json' with { type: 'json' };
import outdoors from './albums/outdoors.json' with { type: 'json' };
import seaLife from './albums/sea-life.json' with { type: 'json' };
import toysAndTreasures from './albums/toys-and-treasures.json' with { type: 'json' };
import vehicles from './albums/vehicles.json' with { type: 'json' };

const ALL_PICTURES: Album = {
  ...animals,
  ...birdsAndBugs,
  ...food,
  ...makeBelieve,
  ...outdoors,
  ...seaLife,
  ...toysAndTreasures,
  ...vehicles,
};

/** This module brings every album with it. `loadGalleryPicture` fetches only the one it needs. */
export const galleryPicture = (id: string): Picture | undefined => pictureIn(ALL_PICTURES, id);
