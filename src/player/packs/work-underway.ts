// The homework that the home page leads back to.
import type { Stores } from '../../storage/stores.js';
import { homeworkLink, storedHomework } from './homework.js';
import { countFinished, listWork } from './work.js';

const DAY_MS = 86_400_000;
/** Finished work stays a little while too, as nothing tells whether it has been handed in. */
const DAYS_SHOWN = { unfinished: 30, finished: 2 };
const MOST_SHOWN = 3;

export interface HomeworkUnderway {
  name: string;
  link: string;
  /** Of the pupil whose turn it is, if any. */
  progress?: { done: number; total: number };
}

/** The latest first. */
export async function homeworkUnderway(stores: Stores): Promise<HomeworkUnderway[]> {
  const works = (await listWork(stores)).filter((work) => {
    const days = DAYS_SHOWN[countFinished(work) < work.runs.length ? 'unfinished' : 'finished'];
    return Date.now() - work.updatedAt < days * DAY_MS;
  });
  const ids = [...new Set(works.map(({ homeworkId }) => homeworkId))].slice(0, MOST_SHOWN);
  const found = await Promise.all(ids.map((id) => storedHomework(stores, id)));
  return Promise.all(
    found
      .filter((homework) => homework !== undefined)
      .map(async (homework) => {
        const work = works.find((each) => each.homeworkId === homework.id && each.isPresent);
        const progress = work && { done: countFinished(work), total: work.runs.length };
        return { name: homework.name, link: await homeworkLink(homework), progress };
      }),
  );
}
