import type { GameMeta } from '../core/meta.js';
import { inputField } from '../ui/fields.js';
import type { GameTag } from './game-tags.js';
import { linkTo } from './links.js';
import type { Shell } from './shell.js';

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Returns whether the system's share sheet dealt with it, if only by being closed. */
async function offer(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (failure) {
    return (failure as Error).name === 'AbortError';
  }
}

export async function share(
  { toasts, tags, dialogs }: Shell,
  game: GameMeta,
  element: GameTag,
): Promise<void> {
  const { options } = element.state;
  const whyNot = game.whyNoLink?.(options);
  if (whyNot) return toasts.say(whyNot);
  const url = new URL(linkTo(game.id, options), location.href).href;
  if ('share' in navigator) tags.pause();
  if (await offer({ title: `Playtags: ${game.name}`, url })) return;
  if (await copy(url)) return toasts.say('The link to this puzzle is copied.');
  dialogs.open('Share', () => inputField('Copy this link', url, () => undefined));
}
