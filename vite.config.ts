import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BROWSERS } from './scripts/browsers.js';
import { chunkGroups, preloadRoutes } from './scripts/preload-routes.js';
import { webManifest } from './scripts/web-manifest.js';

/** The embed page's snippet loads the first, and Credits links to the second. */
const COPIES = { 'playtags.js': 'dist/playtags.js', 'notices.txt': 'NOTICES.md' };

const copyFiles: Plugin = {
  name: 'copy-files',
  generateBundle() {
    for (const [fileName, path] of Object.entries(COPIES)) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(path) });
    }
  },
};

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/app',
    target: BROWSERS,
    sourcemap: true,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } },
  },
  plugins: [
    copyFiles,
    preloadRoutes,
    VitePWA({
      injectRegister: false,
      manifest: webManifest,
      workbox: {
        cacheId: 'playtags',
        globPatterns: ['index.html', 'notices.txt', 'assets/*', 'icons/*'],
        globIgnores: ['**/*.map'],
        inlineWorkboxRuntime: true,
        importScripts: ['share-target.js'],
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
