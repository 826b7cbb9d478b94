import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BROWSERS } from './scripts/browsers.js';
import { codeSplitting, preloadRoutes } from './scripts/preload-routes.js';
import { siteFiles } from './scripts/site-files.js';
import { webManifest } from './scripts/web-manifest.js';

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/app',
    target: BROWSERS,
    sourcemap: true,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: { codeSplitting },
    },
  },
  plugins: [
    siteFiles,
    preloadRoutes,
    VitePWA({
      injectRegister: false,
      manifest: webManifest,
      workbox: {
        cacheId: 'playtags',
        globPatterns: ['index.html', 'notices.txt', 'assets/*', 'icons/*'],
        globIgnores: ['**/*.map'],
        // Only the languages that are used are kept. `renew-packs.js` brings them along to a new release.
        runtimeCaching: [
          {
            urlPattern: /\/locales\/[\w-]+\.js$/,
            handler: 'StaleWhileRevalidate',
            options: { cacheName: 'playtags-locales' },
          },
        ],
        inlineWorkboxRuntime: true,
        importScripts: ['share-target.js', 'renew-packs.js'],
        // The tab of the first visit must work offline too.
        clientsClaim: true,
        // Both would reach beyond this app, on an origin that it shares with others.
        cleanupOutdatedCaches: false,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
