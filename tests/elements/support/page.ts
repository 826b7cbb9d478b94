import 'playtags';
import type { Point } from '../../../src/core/geometry.js';
import { afterTest, frames, until } from './browser.js';
import { clickOn } from './input.js';

// The tags fetch these after their first paint, and no test should depend on when they come.
await import('/dist/lib/element/later.js');
await (await import('/dist/lib/games/disks/deal/drawing.js')).effects.load();
await import('/dist/lib/games/disks/new-game-dialog.js');
await (await import('/dist/lib/games/color/drawing.js')).effects.load();
await import('/dist/lib/games/color/next-picture.js');

export type Tag = 'maze-game' | 'disk-game' | 'color-by-number' | 'score-board';
export type Playtag = HTMLElementTagNameMap[Tag];
export type Game = HTMLElementTagNameMap[Exclude<Tag, 'score-board'>];

/** Puts markup on the page, in a box that lasts until the test is over. */
export function addToPage(markup = ''): HTMLElement {
  const box = document.createElement('div');
  box.style.width = '640px';
  box.innerHTML = markup;
  document.body.append(box);
  afterTest(() => {
    // A key ends a double tap, which the next test's first tap could otherwise complete.
    for (const { shadowRoot } of box.querySelectorAll('*'))
      shadowRoot?.querySelector('.reset')?.dispatchEvent(new KeyboardEvent('keydown'));
    box.remove();
    scrollTo(0, 0);
  });
  return box;
}

export async function settled<Element extends Playtag>(element: Element): Promise<Element> {
  await element.whenReady();
  // An element draws only once it hears that it is on screen, which a busy browser tells late.
  await new Promise((resolve) => {
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
    observer.observe(element);
  });
  await frames(2);
  return element;
}

export function mount<Name extends Tag>(tag: Name, attributes = '', properties: object = {}) {
  const element = addToPage(`<${tag} ${attributes}></${tag}>`).querySelector(tag)!;
  return settled(Object.assign(element, properties) as HTMLElementTagNameMap[Name]);
}

/** Makes the page long enough to scroll any element out of view. */
export const lengthenPage = () => addToPage('<div style="height: 4000px"></div>');

export const find = <Found extends Element = HTMLElement>(host: Element, selector: string) =>
  host.shadowRoot!.querySelector<Found>(selector);

export const findAll = (host: Element, selector: string) => [
  ...host.shadowRoot!.querySelectorAll<HTMLElement>(selector),
];

export const textOf = (node: Node | null) => node?.textContent!.replace(/\s+/g, ' ').trim() ?? '';

export const spokenBy = (game: Game) => textOf(find(game, '.unseen[role=status]'));

/** The labelled figures of the status bar or the ending. */
export const factsOf = (game: Game, part: 'status' | 'ending') =>
  Object.fromEntries(
    findAll(game, `[part=${part}] dt`).map((dt) => [textOf(dt), textOf(dt.nextElementSibling)]),
  );

/** A control that the player can reach now, by the start of its name. */
export function controlNamed(host: Element, name: string): HTMLElement | undefined {
  const scope = findAll(host, 'dialog[open]').at(-1) ?? host.shadowRoot!;
  return [...scope.querySelectorAll<HTMLElement>('button, label, summary')].find(
    (each) => !each.closest('[inert]') && (each.ariaLabel ?? textOf(each)).startsWith(name),
  );
}

/** Clicks each of the named controls in turn. */
export async function choose(host: Element, ...names: string[]): Promise<void> {
  for (const name of names) await clickOn(await until(() => controlNamed(host, name)));
}

/** Collects events of these types as the page hears them. */
export function listen(...types: string[]): CustomEvent[] {
  const heard: CustomEvent[] = [];
  const listening = new AbortController();
  const { signal } = listening;
  for (const type of types) {
    document.addEventListener(type, (event) => heard.push(event as CustomEvent), { signal });
  }
  afterTest(() => listening.abort());
  return heard;
}

export const canvasOf = (host: Element) => find<HTMLCanvasElement>(host, 'canvas')!;

/** Reads a copy: reading the canvas itself would change how the browser draws on it. */
export function pixelsOf(image: HTMLCanvasElement | ImageBitmap): ImageData {
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** `#rrggbb`, with the alpha after it unless the pixel is opaque. */
export function hexAt({ data, width }: ImageData, x: number, y: number): string {
  const start = 4 * (Math.floor(y) * width + Math.floor(x));
  const bytes = [...data.subarray(start, start + (data[start + 3] === 255 ? 3 : 4))];
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** What the canvas shows at a point in board units. */
export function colorAt(game: Game, { x, y }: Point): string {
  const canvas = canvasOf(game);
  const at = game.boardToClient(x, y);
  const { left, top, width } = canvas.getBoundingClientRect();
  const ratio = canvas.width / width;
  return hexAt(pixelsOf(canvas), (at.x - left) * ratio, (at.y - top) * ratio);
}

export function canvasShows(host: Element, hex: string): boolean {
  const [red, green, blue] = hex.match(/\w\w/g)!.map((pair) => parseInt(pair, 16));
  const pixel = (0xff000000 | (blue! << 16) | (green! << 8) | red!) >>> 0;
  return new Uint32Array(pixelsOf(canvasOf(host)).data.buffer).includes(pixel);
}

export const isBlank = (host: Element) => pixelsOf(canvasOf(host)).data.every((byte) => !byte);

/** A number that changes when the drawing does. */
export async function lookOf(host: Element): Promise<number> {
  await frames();
  const pixels = new Uint32Array(pixelsOf(canvasOf(host)).data.buffer);
  return pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0);
}

/** CSS pixels for each board unit. */
export const scaleOf = (game: Game) => game.boardToClient(1, 0).x - game.boardToClient(0, 0).x;

export function isInView(game: Game, { x, y }: Point): boolean {
  const at = game.boardToClient(x, y);
  const { left, top, right, bottom } = canvasOf(game).getBoundingClientRect();
  return at.x > left && at.x < right && at.y > top && at.y < bottom;
}

/** Puts the arrows and the zoom buttons on the screen. */
export const showPad = (game: Game) => choose(game, 'More', 'Arrows and zoom', 'Close');

/** Presses New game, which in coloring is in the menu, and in the other games opens a sheet. */
export async function chooseNewGame(game: Game, ...answers: string[]): Promise<void> {
  if (game.localName === 'color-by-number') await choose(game, 'More');
  if (game.hasAttribute('seed')) return choose(game, 'Play again', ...answers);
  await choose(game, 'New game');
  if (game.localName === 'maze-game') await choose(game, 'Start');
  if (game.localName === 'disk-game') await choose(game, game.occasion ? 'Start over' : 'Classic');
  await choose(game, ...answers);
  if (game.localName !== 'color-by-number' && answers.includes('Cancel'))
    await choose(game, 'Close');
}

/** An attribute that gives a tag storage of its own. */
export const withNewKey = () => `storage-key="${crypto.randomUUID()}"`;
