// Builds what the package holds. It prints only problems, as `npm pack` shares its output.
import { writeFileSync } from 'node:fs';
import { makeManifest } from './api/manifest.js';
import {
  buildClassicScript,
  buildModules,
  writeCommonJsEntries,
  writeLocales,
  writeTagEntries,
} from './package/bundles.js';
import { fail, succeeds } from './system.js';

await buildModules();
writeTagEntries();
writeCommonJsEntries();
writeLocales();
await buildClassicScript('dist/lib/entries/index.js', 'dist/playtags.js');
await buildClassicScript('src/iframe/main.ts', 'dist/play.js');
if (!succeeds('tsc --project tsconfig.lib.json')) fail('The type declarations did not build.');
writeFileSync('custom-elements.json', JSON.stringify(makeManifest(), null, 2));
