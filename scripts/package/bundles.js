import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tsImport } from 'tsx/esm/api';
import { build } from 'vite';
import { languages, readPack } from '../locales/packs.js';
import { BROWSERS } from '../browsers.js';
import { entries, packageJson, tagEntries } from './entries.js';

const { LOCALE_EVENT, LOCALES_KEY } = await tsImport('../../src/i18n/locales.ts', import.meta.url);

const BANNER = `/*! Playtags ${packageJson.version}, MIT License. Includes Lit (BSD-3-Clause, (c) 2017 Google LLC),
 * idb (ISC, (c) 2016 Jake Archibald), jsonc-parser (MIT, (c) Microsoft),
 * color-name (MIT, (c) 2015 Dmitry Ivanov), d3-dsv (ISC, (c) Mike Bostock),
 * fflate (MIT, (c) 2026 Arjun Barrett), and pictures adapted from
 * Noto Emoji (Apache-2.0, (c) 2013 Google, Inc.) and Fluent Emoji (MIT, (c) Microsoft Corporation).
 * See NOTICES.md. */`;

const SETTINGS = { configFile: false, publicDir: false, logLevel: 'warn' };

/** One module for each source file, beside its declarations, so that bundlers take only what is used. */
export async function buildModules() {
  const libraries = Object.keys(packageJson.dependencies);
  await build({
    ...SETTINGS,
    build: {
      outDir: 'dist/lib',
      target: BROWSERS,
      minify: false,
      sourcemap: true,
      lib: { entry: entries.map(({ source }) => source), formats: ['es'] },
      rolldownOptions: {
        // Inlining would leave bare imports behind, which other bundlers warn about.
        optimization: { inlineConst: false },
        external: (id) => libraries.some((name) => `${id}/`.startsWith(`${name}/`)),
        output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
      },
    },
  });
}

/** The exports map finds `playtags/<tag>` in `entries/`, so each tag's folder is re-exported there. */
export function writeTagEntries() {
  for (const { built, folder } of tagEntries) {
    const code = `export * from '${folder.replace('src', '..')}/index.js';\n`;
    writeFileSync(built, code);
    writeFileSync(built.replace(/js$/, 'd.ts'), code);
  }
}

/** Node can `require` an ES module, so CommonJS gets the very same code through a wrapper. */
export function writeCommonJsEntries() {
  for (const { name, built } of entries) {
    const load = `require('./${name}.js')`;
    writeFileSync(built.replace(/js$/, 'cjs'), `module.exports = ${load};\n`);
    writeFileSync(built.replace(/js$/, 'd.cts'), `import entry = ${load};\nexport = entry;\n`);
  }
}

/** The minified chunks that a site's bundler makes of `input`. The entry chunk comes first. */
export async function bundle(input, output = {}) {
  const result = await build({
    ...SETTINGS,
    build: {
      write: false,
      target: BROWSERS,
      modulePreload: false,
      // Vite's helper for dynamic imports reads `import.meta`, which a classic script lacks.
      rolldownOptions: {
        input,
        // The color entry brings every album, which the app loads one at a time.
        checks: { ineffectiveDynamicImport: false },
        output,
        transform: { define: output.format ? { 'import.meta': '{}' } : {} },
      },
    },
  });
  return result.output;
}

/** A classic script is read in its page's encoding, and ASCII reads the same in all of them. */
const toAscii = (code) =>
  code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, 0)}`);

export async function buildClassicScript(input, path) {
  // The `iife` format inlines dynamic imports, so the script fetches nothing.
  const [{ code }] = await bundle(input, { format: 'iife', strict: true });
  writeFileSync(path, `${BANNER}\n${toAscii(code)}`);
}

/** A pack neither imports nor exports, so one file serves as a classic script and as a module. */
export function writeLocales() {
  rmSync('dist/locales', { recursive: true, force: true });
  mkdirSync('dist/locales');
  for (const lang of languages) {
    const { dir, ...texts } = readPack(lang);
    const code = `(globalThis[Symbol.for('${LOCALES_KEY}')] ??= {})['${lang}'] = ${JSON.stringify({ lang, dir, texts })};
globalThis.dispatchEvent?.(new Event('${LOCALE_EVENT}'));\n`;
    writeFileSync(`dist/locales/${lang}.js`, toAscii(code));
    writeFileSync(`dist/locales/${lang}.d.ts`, 'export {};\n');
  }
}
