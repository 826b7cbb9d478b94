import { games } from './games.js';

const SHORTCUTS = [...games, { id: 'scores', name: 'High scores' }];

const icon = (name, side, purpose = 'any') => ({
  src: `icons/${name}.png`,
  sizes: `${side}x${side}`,
  type: 'image/png',
  purpose,
});

/** `npm run screenshots` takes these. */
export const SCREENSHOTS = [
  { name: 'home-narrow', width: 390, height: 680, scale: 2, label: 'The three games' },
  { name: 'maze-narrow', width: 390, height: 680, scale: 2, label: 'A maze that paints a tulip' },
  { name: 'disks-narrow', width: 390, height: 680, scale: 2, label: 'Disks to fit among stones' },
  { name: 'color-narrow', width: 390, height: 680, scale: 2, label: 'A picture, half colored' },
  { name: 'maze-wide', width: 1280, height: 720, scale: 1, label: 'A maze of hexagons' },
];

export const webManifest = {
  name: 'Playtags',
  short_name: 'Playtags',
  description:
    'A maze, a disk game and color by number. They play offline, with no ads or accounts.',
  lang: 'en',
  // With no `id`, the start URL is the app's identity, so copies under two paths stay two apps.
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#f6f0e4',
  theme_color: '#f6f0e4',
  categories: ['games', 'education'],
  icons: [icon('icon-192', 192), icon('icon-512', 512), icon('maskable-512', 512, 'maskable')],
  share_target: {
    action: './share',
    method: 'POST',
    enctype: 'multipart/form-data',
    params: { files: [{ name: 'file', accept: ['image/*', 'application/json', '.json'] }] },
  },
  file_handlers: [{ action: './', accept: { 'application/json': ['.json'] } }],
  shortcuts: SHORTCUTS.map(({ id, name }) => ({
    name,
    url: `./#/${id}`,
    icons: [icon('icon-192', 192)],
  })),
  screenshots: SCREENSHOTS.map(({ name, width, height, scale, label }) => ({
    src: `screenshots/${name}.webp`,
    sizes: `${width * scale}x${height * scale}`,
    type: 'image/webp',
    form_factor: width > height ? 'wide' : 'narrow',
    label,
  })),
};
