import { isRecord } from '../../core/checks.js';
import type { Stores } from '../../storage/stores.js';
import { listPacks, originOf } from './pack.js';

/** A homework may hold a teacher's photos, so it goes with the last pack, work or hand-in that needs it. */
export async function forgetUnusedHomework(stores: Stores): Promise<void> {
  const [packs, pupils, handIns, homework] = await Promise.all([
    listPacks(stores),
    stores.pupils.list(),
    stores.handIns.list(),
    stores.homework.list(),
  ]);
  const packIds = new Set<unknown>(packs.map(originOf));
  const usedIds = new Set(
    [...pupils, ...handIns].map(({ value }) => isRecord(value) && value.homeworkId),
  );
  const unused = homework.filter(
    ({ id, value }) => isRecord(value) && !packIds.has(value.packId) && !usedIds.has(id),
  );
  await Promise.all(unused.map(({ id }) => stores.homework.remove(id)));
}
