import { takeRadioStep } from '../../ui/keys.js';

/** In a tray the arrows choose a disk, as in any group of radio buttons, and do not aim. */
export function chooseByArrow(event: KeyboardEvent): void {
  const step = takeRadioStep(event);
  if (!step) return;
  const disks = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  const index = disks.indexOf(event.target as HTMLButtonElement) + step;
  const next = disks.at(index % disks.length)!;
  next.focus();
  next.click();
}
