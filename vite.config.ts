import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BROWSERS } from './scripts/browsers.js';
import { offlinePacks, packCaching } from './scripts/locales/offline-packs.js';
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
    offlinePacks,
    VitePWA({
      injectRegister: false,
      manifest: webManifest,
      workbox: {
        cacheId: 'playtags',
        globPatterns: ['index.html', 'notices.txt', 'assets/*', 'icons/*'],
        globIgnores: ['**/*.map'],
        runtimeCaching: [packCaching.route],
        inlineWorkboxRuntime: true,
        importScripts: ['share-target.js', packCaching.script],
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
