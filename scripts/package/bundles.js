import { writeFileSync } from 'node:fs';
import { build } from 'vite';
import { shrink } from '../shrink/plugin.js';
import { entries, packageJson } from './entries.js';

const BANNER = `/*! Playtags ${packageJson.version}, MIT License. Includes Lit (BSD-3-Clause, (c) 2017 Google LLC),
 * idb-keyval (Apache-2.0, (c) 2016 Jake Archibald), and pictures adapted from Noto Emoji (Apache-2.0,
 * (c) 2013 Google, Inc.) and Fluent Emoji (MIT, (c) Microsoft Corporation). See NOTICES.md. */`;

const SETTINGS = { configFile: false, publicDir: false, logLevel: 'warn' };

/** One module for each source file, beside its declarations, so that bundlers take only what is used. */
export async function buildModules() {
  const libraries = Object.keys(packageJson.dependencies);
  await build({
    ...SETTINGS,
    plugins: [shrink],
    build: {
      outDir: 'dist/lib',
      target: 'es2022',
      minify: false,
      lib: { entry: entries.map(({ source }) => source), formats: ['es'] },
      rolldownOptions: {
        // Inlining would leave bare imports behind, which other bundlers warn about.
        optimization: { inlineConst: false },
        external: (id) => libraries.includes(id.split('/')[0]),
        output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
      },
    },
  });
}

/** Node can `require` an ES module, so CommonJS gets the very same code through a thin door. */
export function writeCommonJsEntries() {
  for (const { name, built } of entries) {
    const load = `require('./${name}.js')`;
    writeFileSync(built.replace(/js$/, 'cjs'), `module.exports = ${load};\n`);
    writeFileSync(built.replace(/js$/, 'd.cts'), `import entry = ${load};\nexport = entry;\n`);
  }
}

/** The code of `input` and all that it imports, as one minified classic script. */
export async function bundleScript(input) {
  const { output } = await build({
    ...SETTINGS,
    build: {
      write: false,
      target: 'es2022',
      modulePreload: false,
      rolldownOptions: { input, output: { format: 'iife', strict: true } },
    },
  });
  return output[0].code;
}

/** A classic script is read in its page's encoding, and ASCII reads the same in all of them. */
const toAscii = (code) =>
  code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, 0)}`);

export async function buildClassicScript() {
  const code = await bundleScript('dist/lib/entries/index.js');
  writeFileSync('dist/playtags.js', `${BANNER}\n${toAscii(code)}`);
}
