import { entries } from '../package/entries.js';
import { describeElement } from './elements.js';
import { exportsOf, isClass, isFunction } from '../source.js';
import { describeFunction } from './types.js';

async function describeModule({ name, source, built }) {
  const symbols = exportsOf(source);
  const elements = await Promise.all(symbols.filter(isClass).map(describeElement));
  const functions = symbols
    .filter(isFunction)
    .map((symbol) => ({ kind: 'function', ...describeFunction(symbol) }));
  const isOwn = ({ tagName }) => tagName === name;
  const referTo = ({ name, tagName }) => ({
    name,
    module: entries.find((entry) => entry.name === tagName)?.built ?? built,
  });
  const exported = (kind, name, item) => ({ kind, name, declaration: referTo(item) });
  return {
    kind: 'javascript-module',
    path: built,
    declarations: [...elements.filter(isOwn), ...functions],
    exports: [
      ...[...elements, ...functions].map((item) => exported('js', item.name, item)),
      ...elements.filter(isOwn).map((item) => exported('custom-element-definition', name, item)),
    ],
  };
}

/** The Custom Elements Manifest, which editors and catalogs read. */
export async function makeManifest() {
  return { schemaVersion: '2.1.0', modules: await Promise.all(entries.map(describeModule)) };
}
