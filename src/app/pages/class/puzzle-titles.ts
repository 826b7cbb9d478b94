import { gameById } from '../../../games/registry.js';
import { puzzleTitle } from '../../../games/titles.js';
import { joined, pageLocale } from '../../../i18n/page-text.js';
import { t } from '../../../player/messages.js';
import type { ClassTable } from '../../../player/packs/class-table.js';
import { puzzlesIn, storedHomework } from '../../../player/packs/homework.js';
import { gameName } from '../../../player/titles.js';
import type { Stores } from '../../../storage/stores.js';

/** On a device that lacks the homework, each puzzle has only its game's name. */
export async function readPuzzleTitles(stores: Stores, table: ClassTable): Promise<string[]> {
  const homework = await storedHomework(stores, table.homeworkId);
  const puzzles = homework ? await puzzlesIn(homework, 0) : [];
  return table.rows[0]!.puzzles.map(({ game: id }, index) => {
    const [game, options] = [gameById(id), puzzles[index]?.options];
    const title = options && puzzleTitle(id, options, pageLocale(), t('mystery'));
    return joined(game && gameName(game), title);
  });
}
