import type { Color } from '../../kit/colors.js';

type Hour = 'day' | 'evening' | 'night';
type Four = [Color, Color, Color, Color];
type Ten = [...Four, ...Four, Color, Color];

export type Palette = ReturnType<typeof palette>;

/** `air` is the sky from the top down, then the distance. `paints` are four walls, then their shades. */
function palette(hour: Hour, air: string, paints: string, others: string) {
  const [high, middle, low, far] = air.split(' ') as Four;
  const [white, gold, black, red, slate, water, leaf, pine, stone, wood] = others.split(' ') as Ten;
  const colors = paints.split(' ');
  const walls = colors.slice(0, 4).map((wall, index) => ({ wall, shade: colors[index + 4]! }));
  const glass = hour === 'day' ? slate : gold;
  const named = { white, gold, black, red, slate, water, leaf, pine, stone, wood, glass };
  return { hour, high, middle, low, far, walls, ...named };
}

/** Within a palette, any two colors have a `colorGap` of at least 8. */
export const PALETTES = [
  // Noon
  palette(
    'day',
    '#48acf2 #86ccf2 #c2ecf5 #929ecd',
    '#f27f60 #f7b955 #5cc2b0 #f5a9bc #c15b3d #ce8b37 #2f9088 #c9749b',
    '#fffaf0 #ffe45e #27253f #d02b42 #4c527f #2673b8 #7dbf45 #2c7345 #cdbba0 #7d4a36',
  ),
  // Morning
  palette(
    'day',
    '#8fd3d0 #c3f0e2 #ffe3b7 #b5a9d6',
    '#e96f65 #f2ae4e #6f9fe0 #f7b3b0 #ab4c5a #c27d38 #4f6cb5 #cf85a0',
    '#ffffff #ffdd4a #30263f #d1362b #5c4a73 #2f95a8 #8cbf55 #2f7555 #bfae9a #7f4a33',
  ),
  // Sunset
  palette(
    'evening',
    '#8c5bba #e87aa4 #fdb68c #b0629a',
    '#f0dab1 #e8793e #45b0a8 #8fa3e8 #c9a283 #ad5236 #26797f #5e72bc',
    '#fff8f0 #ffd83d #241a38 #d12f4b #503572 #38509e #7aad4f #2a5c45 #9c8a9c #6e3838',
  ),
  // Late afternoon
  palette(
    'day',
    '#f58f5e #ffbd78 #ffe6b0 #d98d9e',
    '#3da39c #c8566d #8f80cf #a8cfe0 #26707d #8f3a5c #6355a0 #789fc1',
    '#ffffff #ffdb2e #2b1f33 #d83922 #463d66 #2b70b3 #94b347 #3d6e3a #bfa78e #7a4528',
  ),
  // Midnight
  palette(
    'night',
    '#161c4d #2a318b #3d5db0 #714c9a',
    '#db6e5f #3fa6a0 #e3b08a #b287d3 #9c4552 #23707a #ab7c5c #8a5fc4',
    '#f2f2ff #ffd84a #0d0c1c #d92f4f #4c4660 #044166 #5fa85a #1f5c40 #8f94b0 #5e3330',
  ),
  // Dusk
  palette(
    'night',
    '#2b2366 #6c45a4 #c767a3 #4c3489',
    '#ee8a65 #4fb3bf #f2c7b5 #8c9cf0 #b0564f #2a7a94 #c1918f #5f69c2',
    '#fff8f5 #ffdc52 #161029 #d6304a #4a3552 #144882 #6bab62 #1f5c52 #9088a8 #73402e',
  ),
  // Moonlight
  palette(
    'night',
    '#0f3047 #1a5a64 #3a9494 #495083',
    '#e07f52 #d96a8f #ead2a8 #86b3e0 #a34f38 #9c4270 #b59a70 #5580b8',
    '#f5ffff #ffd23f #0c1220 #d42f38 #51375d #0c428d #74b35a #25663a #8a929e #5e382b',
  ),
  // Dawn
  palette(
    'day',
    '#9fb4f5 #d0c9fa #ffdbe3 #8c8fc9',
    '#fa9280 #f5d595 #6fcfb5 #e895d1 #c3655f #cfa35e #379c94 #ad62a8',
    '#ffffff #ffd428 #2e2a4d #d93654 #54578f #3d8fd4 #94cc52 #35804f #b5aaad #855040',
  ),
];
