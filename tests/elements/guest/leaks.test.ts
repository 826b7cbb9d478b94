import { expect } from 'chai';
import { devtools, frames, replace, spyOn } from '../support/browser.js';
import { addToPage, find, type Playtag } from '../support/page.js';
import { ELEMENTS, type Subject } from '../support/subjects.js';

const MOUNTS = 200;
const AT_ONCE = 20;

/** Mounts, plays and removes elements, some of them with a dialog open and some never drawn. */
async function churn(subject: Subject, count: number): Promise<WeakRef<Playtag>[]> {
  const box = addToPage();
  const gone: WeakRef<Playtag>[] = [];
  while (gone.length < count) {
    box.innerHTML = `<${subject.tag} ${subject.fixed}></${subject.tag}>`.repeat(AT_ONCE);
    const elements = [...box.children] as Playtag[];
    elements.at(-1)!.remove();
    for (const element of elements) subject.move(element);
    await frames(2);
    find(elements[0]!, '.bar button:last-child, .actions button')!.click();
    await frames(1);
    gone.push(...elements.map((element) => new WeakRef(element)));
    box.replaceChildren();
  }
  return gone;
}

/** The observers that have begun and not been disconnected. */
function trackObservers(): Set<object> {
  const observing = new Set<object>();
  for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    const { observe, disconnect } = prototype;
    replace(prototype, 'observe', function (this: object, ...values: unknown[]) {
      observing.add(this);
      Reflect.apply(observe, this, values);
    });
    replace(prototype, 'disconnect', function (this: object) {
      observing.delete(this);
      disconnect.call(this);
    });
  }
  return observing;
}

async function countWhatIsLeft(): Promise<{ jsEventListeners: number }> {
  for (let round = 0; round < 3; round++) {
    await frames(2);
    await devtools('HeapProfiler.collectGarbage');
  }
  return devtools('Memory.getDOMCounters');
}

for (const subject of ELEMENTS) {
  it(`<${subject.tag}> leaves nothing after ${MOUNTS} mounts and removals`, async () => {
    // The first ones fill Lit's cache of templates.
    await churn(subject, AT_ONCE);
    const before = await countWhatIsLeft();
    const observing = trackObservers();

    const gone = await churn(subject, MOUNTS);
    const frameRequests = spyOn(window, 'requestAnimationFrame');
    const after = await countWhatIsLeft();
    expect(gone.filter((element) => element.deref()).length, 'elements').to.equal(0);
    expect(observing.size, 'observers').to.equal(0);
    expect(frameRequests, 'frames').to.be.empty;

    // The count is of the whole process, and now and then rises by one. A leak raises it every time.
    if (after.jsEventListeners <= before.jsEventListeners) return;
    await churn(subject, MOUNTS);
    // The spy's record of callbacks would keep these elements alive.
    frameRequests.length = 0;
    const { jsEventListeners } = await countWhatIsLeft();
    expect(jsEventListeners, 'listeners').to.be.at.most(after.jsEventListeners);
  });
}
