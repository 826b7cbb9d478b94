import { minify } from 'terser';
import { edit } from './edits.js';
import { scoped } from './scoped.js';
import { minifyTemplates } from './templates.js';

const insert = (at, text) => ({ start: at, end: at, text });

/** Lit's `css` tag only checks the values that are put into a style, and ours are constants. */
function withoutCssTag(code) {
  return edit(code, {
    ImportSpecifier: ({ imported, start }) =>
      imported.name === 'css' ? [insert(start, 'unsafeCSS as ')] : [],
    TaggedTemplateExpression: ({ tag, end }) =>
      tag.name === 'css' ? [insert(tag.end, '('), insert(end, ')')] : [],
  });
}

/** A `#private` member with a short name becomes a plain one, which needs no declaration. */
function withoutPrivates(code, path, shorts) {
  return edit(code, {
    PrivateIdentifier({ name, start, end }) {
      const text = shorts.get(scoped(`#${name}`, path));
      return text ? [{ start, end, text }] : [];
    },
  });
}

/** A plain field without a value was declared for the sake of its type. */
function withoutBareFields(code) {
  return edit(code, {
    PropertyDefinition: ({ key, value, start, end }) =>
      value || key.type === 'PrivateIdentifier' ? [] : [{ start, end, text: '' }],
  });
}

/** Makes a module smaller in the ways that a site's own minifier cannot know to be safe. */
export async function shrinkModule(code, path, shorts) {
  const plain = withoutPrivates(withoutCssTag(minifyTemplates(code)), path, shorts);
  // Terser's cache has a `$` before each name.
  const props = Object.fromEntries([...shorts].map(([name, short]) => [`$${name}`, short]));
  const result = await minify(withoutBareFields(plain), {
    module: true,
    ecma: 2022,
    compress: { passes: 2 },
    // Classes and exported functions keep their names, for stack traces.
    mangle: { toplevel: false, properties: { builtins: true, only_cache: true } },
    nameCache: { props: { props } },
  });
  return result.code;
}
