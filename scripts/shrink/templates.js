import { edit } from './edits.js';

/** Stands in for each `${…}`, so that a template is minified as one text. */
const HOLE = '\0';

const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/.source;
/** Not `\s`, which would take no-break spaces too. */
const SPACE = /[ \t\r\n]+/.source;

const CSS_COMMENT = new RegExp(`(${QUOTED})|/\\*[^\\0]*?\\*/`, 'g');
/** Space, the last semicolon of a block, and the zero before a decimal point. */
const CSS_SLACK = new RegExp(`(${QUOTED})|${SPACE}|;(?=\\s*\\})|(?<=[ (-])0(?=\\.\\d)`, 'g');
const REST_OF_TAG = /(?:"[^"]*"|'[^']*'|[^"'>])*>/.source;
const HTML_TAG_OR_SPACE = new RegExp(`(</?[a-z]${REST_OF_TAG})|${SPACE}`, 'gi');
const SPACED_BLOCK = new RegExp(` ?(</?(?:div|p|h\\d|d[ltd]|dialog)\\b${REST_OF_TAG}) ?`, 'g');
const SPACE_IN_TAG = new RegExp(`("[^"]*"|'[^']*')|${SPACE}(>$)?`, 'g');
/** A single word needs no quotes. */
const ATTRIBUTE_VALUE = /"([\w-]+)"(?=[ >])|"[^"]*"|'[^']*'/g;
const KEEPS_ITS_SPACE = /<(pre|textarea|script|style)\b/i;

/** The space before a colon stays, because `a :hover` is not `a:hover`. */
function minifyCss(css) {
  return css.replace(CSS_COMMENT, '$1').replace(CSS_SLACK, (found, quoted, at, text) => {
    if (quoted) return quoted;
    const [before = '{', after = '}'] = [text[at - 1], text[at + found.length]];
    const isNeeded = !'{};:,>(/'.includes(before) && !'{};,>)!/'.includes(after);
    return isNeeded && !found.trim() ? ' ' : '';
  });
}

/** Space between tags stays, unless a block beside it makes sure that it does not show. */
function minifyHtml(html) {
  if (KEEPS_ITS_SPACE.test(html)) return html;
  const minifyTag = (tag) =>
    tag
      .replace(SPACE_IN_TAG, (_, quoted, end) => quoted ?? end ?? ' ')
      .replace(ATTRIBUTE_VALUE, (whole, word) => word ?? whole);
  return html
    .replace(HTML_TAG_OR_SPACE, (_, tag) => (tag ? minifyTag(tag) : ' '))
    .replace(SPACED_BLOCK, '$1');
}

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyHtml],
  ['svg', minifyHtml],
]);

/** Takes the indentation and comments out of Lit's templates. */
export function minifyTemplates(code) {
  return edit(code, {
    TaggedTemplateExpression({ tag, quasi: { quasis } }) {
      const minify = MINIFIERS.get(tag.name);
      if (!minify) return [];
      const texts = minify(quasis.map(({ value }) => value.raw).join(HOLE)).split(HOLE);
      return quasis.map(({ start, end }, index) => ({ start, end, text: texts[index] }));
    },
  });
}
