import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { publicApiPlugin } from './public-api-plugin.js';
import { libraryFiles, pathOf } from './source.js';

/** The Custom Elements Manifest, which editors and catalogs read. */
export function makeManifest() {
  // The analyzer has its own TypeScript, and reads only trees that this one has parsed.
  const modules = libraryFiles().map((file) => {
    const builtPath = pathOf(file).replace(/^src\/(.*)\.ts$/, 'dist/lib/$1.js');
    return ts.createSourceFile(
      builtPath,
      file.text,
      ts.ScriptTarget.Latest,
      true,
      ts.ScriptKind.TS,
    );
  });
  return create({ modules, plugins: [...litPlugin(), publicApiPlugin] });
}
