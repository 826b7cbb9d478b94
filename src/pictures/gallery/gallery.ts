// The pictures are adapted from Noto Emoji (Apache-2.0) and Fluent Emoji (MIT). See NOTICES.md.
import type { Picture } from '../model/picture.js';
import { pictureIn, type Album } from './album.js';
import animals from './albums/animals.json' with { type: 'json' };
import birdsAndBugs from './albums/birds-and-bugs.json' with { type: 'json' };
import birthdays from './albums/birthdays.json' with { type: 'json' };
import christmasAndWinter from './albums/christmas-and-winter.json' with { type: 'json' };
import diwali from './albums/diwali.json' with { type: 'json' };
import food from './albums/food.json' with { type: 'json' };
import halloween from './albums/halloween.json' with { type: 'json' };
import hanukkah from './albums/hanukkah.json' with { type: 'json' };
import lunarNewYear from './albums/lunar-new-year.json' with { type: 'json' };
import makeBelieve from './albums/make-believe.json' with { type: 'json' };
import newYear from './albums/new-year.json' with { type: 'json' };
import outdoors from './albums/outdoors.json' with { type: 'json' };
import ramadanAndEid from './albums/ramadan-and-eid.json' with { type: 'json' };
import school from './albums/school.json' with { type: 'json' };
import seaLife from './albums/sea-life.json' with { type: 'json' };
import springAndEaster from './albums/spring-and-easter.json' with { type: 'json' };
import summer from './albums/summer.json' with { type: 'json' };
import toysAndTreasures from './albums/toys-and-treasures.json' with { type: 'json' };
import valentinesDay from './albums/valentines-day.json' with { type: 'json' };
import vehicles from './albums/vehicles.json' with { type: 'json' };

const ALL_PICTURES: Album = {
  ...animals,
  ...birdsAndBugs,
  ...birthdays,
  ...christmasAndWinter,
  ...diwali,
  ...food,
  ...halloween,
  ...hanukkah,
  ...lunarNewYear,
  ...makeBelieve,
  ...newYear,
  ...outdoors,
  ...ramadanAndEid,
  ...school,
  ...seaLife,
  ...springAndEaster,
  ...summer,
  ...toysAndTreasures,
  ...valentinesDay,
  ...vehicles,
};

/** This module brings every album with it. `loadGalleryPicture` fetches only the one it needs. */
export const galleryPicture = (id: string): Picture | undefined => pictureIn(ALL_PICTURES, id);
