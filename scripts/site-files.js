// What the site has besides the app's own bundle.
import { readFileSync } from 'node:fs';
import { languages } from './locales/packs.js';

const DESCRIPTION =
  'A maze, a disk game and color by number. They play offline, with no ads or accounts.';

/** Most chat apps need a whole address for the picture, which only the host's builder knows. */
function withLinkPreview(page) {
  const site = process.env.PLAYTAGS_URL?.replace(/\/?$/, '/') ?? '';
  const tags = `
    <meta name="description" property="og:description" content="${DESCRIPTION}" />
    <meta property="og:title" content="Playtags" />
    <meta property="og:type" content="website" />
    <meta property="og:image" content="${encodeURI(site)}preview.png" />
    <meta name="twitter:card" content="summary_large_image" />`;
  return page.replace('</head>', () => `${tags.trim()}\n  </head>`);
}

const COPIES = {
  'playtags.js': 'dist/playtags.js',
  'play.js': 'dist/play.js',
  'notices.txt': 'NOTICES.md',
  ...Object.fromEntries(languages.map((lang) => [`locales/${lang}.js`, `dist/locales/${lang}.js`])),
};

export const siteFiles = {
  name: 'site-files',
  transformIndexHtml: withLinkPreview,
  generateBundle() {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    for (const [fileName, path] of Object.entries(COPIES)) emit(fileName, readFileSync(path));
    emit('play.html', withLinkPreview(readFileSync('play.html', 'utf8')));
  },
};
