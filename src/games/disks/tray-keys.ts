import { ARROWS, lookUpKey } from '../../ui/keys.js';

/** In a tray the arrows choose a disk, as in any group of radio buttons, and do not aim. */
export function chooseByArrow(event: KeyboardEvent): void {
  const arrow = lookUpKey<readonly [number, number]>(ARROWS, event);
  if (!arrow || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  const tray = event.currentTarget as HTMLElement;
  const disks = [...tray.querySelectorAll('button')];
  const across = getComputedStyle(tray).direction === 'rtl' ? -arrow[0] : arrow[0];
  const index = disks.indexOf(event.target as HTMLButtonElement) + across + arrow[1];
  const next = disks.at(index % disks.length)!;
  next.focus();
  next.click();
}
