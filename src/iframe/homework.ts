// A homework in a learning platform, which keeps the pupil's work in place of the browser.
import { HomeworkElement } from '../homework/element.js';
import { puzzlesIn, readHomeworkLink, type Homework } from '../player/packs/homework.js';
import { packRuns, scoreOf, unpackRuns } from '../player/packs/work-report.js';
import { beginWork, isFinished, keepRun, listWork } from '../player/packs/work.js';
import { openStores, type Stores } from '../storage/stores.js';
import { t } from './messages.js';
import { addNotice, explain, showNotice } from './notice.js';
import { Platform } from './platform.js';

/** Tells the platform of the work now, and after each change. */
function keepReporting(platform: Platform, stores: Stores, homework: Homework): void {
  let reportCount = 0;
  let reportedScore: number | undefined;
  const report = async () => {
    const turn = ++reportCount;
    const { runs } = (await listWork(stores))[0]!;
    const packed = await packRuns(homework.id, runs);
    if (turn !== reportCount) return;
    const score = scoreOf(runs);
    platform.set({
      'cmi.suspend_data': packed,
      'cmi.core.exit': 'suspend',
      'cmi.core.score.min': 0,
      'cmi.core.score.max': 100,
      'cmi.core.score.raw': score,
      'cmi.core.lesson_status': runs.every(isFinished) ? 'completed' : 'incomplete',
    });
    if (score !== reportedScore) platform.commit();
    reportedScore = score;
  };
  stores.pupils.changes.subscribe(() => void report());
  void report();
}

export async function startHomework(query: string, maxLength: number): Promise<void> {
  const homework = await readHomeworkLink(query, maxLength);
  const puzzleCount = (await puzzlesIn(homework, 0)).length;
  let problem: HTMLElement | undefined;
  const platform = Platform.connect((isWorking) => {
    if (isWorking) problem?.remove();
    else if (!problem?.isConnected) problem = addNotice(t('platformNotSaving'));
  });
  if (!platform) addNotice(t('noPlatform'));

  const stores = openStores(undefined);
  // A pupil's version follows from this id, and so is the same at each visit.
  const id = `${homework.id}:${platform?.get('cmi.core.student_id') ?? ''}`;
  beginWork(stores, homework, { id, name: '', puzzleCount });
  const runs = await unpackRuns(homework.id, platform?.get('cmi.suspend_data') ?? '');
  await Promise.all(runs.map((run, index) => keepRun(stores, id, index, run)));
  if (platform) keepReporting(platform, stores, homework);

  const element = new HomeworkElement();
  element.homework = homework;
  element.host = {
    stores,
    show: (index) => (element.index = index),
    report: (failure) => showNotice(explain(failure)),
  };
  document.title = `${homework.name} · Playtags`;
  document.body.append(element);
}
