import { isActivation } from './keys.js';

function isUsed(event: KeyboardEvent): boolean {
  if (event.defaultPrevented) return true;
  if (event.ctrlKey || event.altKey || event.metaKey || /^(Tab|F\d+)$/.test(event.key))
    return false;
  const target = event.target as Element;
  if (event.key === 'Escape') return target.closest('dialog') !== null;
  // A page cannot see that a field in a shadow root is being typed in.
  if (target.matches('input, select, textarea')) return true;
  return isActivation(event) && target.matches('button, summary');
}

/** Keeps the keys that are used inside `root` from the page's shortcuts, from press to release. */
export function keepOwnKeys(root: HTMLElement): void {
  const used = new Set<string>();
  root.addEventListener('keydown', (event) => {
    if (isUsed(event)) used.add(event.code);
    else used.delete(event.code);
  });
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    root.addEventListener(type, (event) => {
      if (used.has(event.code)) event.stopPropagation();
    });
  }
}
