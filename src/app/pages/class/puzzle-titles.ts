import type { Options } from '../../../core/options.js';
import { gameById } from '../../../games/registry.js';
import { puzzleTitle } from '../../../games/titles.js';
import { joined, pageLocale } from '../../../i18n/page-text.js';
import { unpackPicture } from '../../../pictures/formats/pack-picture.js';
import { isPacked } from '../../../pictures/model/own-id.js';
import type { ClassTable } from '../../../player/packs/class-table.js';
import { puzzlesIn, storedHomework } from '../../../player/packs/homework.js';
import { gameName } from '../../../player/titles.js';
import type { Stores } from '../../../storage/stores.js';

/** A picture that cannot be read must not keep the table from showing. */
async function pictureNameOf({ picture = '' }: Options): Promise<string | undefined> {
  if (!isPacked(picture)) return undefined;
  return (await unpackPicture(picture).catch(() => undefined))?.name;
}

/** If the homework is not on this device or cannot be opened, each puzzle has only its game's name. */
export async function readPuzzleTitles(stores: Stores, table: ClassTable): Promise<string[]> {
  const homework = await storedHomework(stores, table.homeworkId);
  const puzzles = homework ? await puzzlesIn(homework, 0).catch(() => []) : [];
  const pictureNames = await Promise.all(puzzles.map(({ options }) => pictureNameOf(options)));
  return table.rows[0]!.puzzles.map(({ game: id }, index) => {
    const [game, options] = [gameById(id), puzzles[index]?.options];
    const title = options && puzzleTitle(id, options, pageLocale(), pictureNames[index]);
    return joined(game && gameName(game), title);
  });
}
