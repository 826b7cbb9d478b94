import { describe, expect, it } from 'vitest';
import { minifyTemplates } from '../../../scripts/shrink/templates.js';

describe('css templates', () => {
  it.each([
    ['\n a,\n b > i {\n color: red !important;\n }\n', 'a,b>i{color:red!important}'],
    ["/* it's a note */ a { top: 0; /* and */ left: 0 }", 'a{top:0;left:0}'],
    ['a :hover, a ::before, a [b] { top: 0 }', 'a :hover,a ::before,a [b]{top:0}'],
    ['a { width: calc( 1px + (2% - 3px) * 2 ) }', 'a{width:calc(1px + (2% - 3px) * 2)}'],
    ['@media (a: 1) and (b) { a { top: 0; } }', '@media (a:1) and (b){a{top:0}}'],
    ['a { content: "x ,  /* y */ ; }" }', 'a{content:"x ,  /* y */ ; }"}'],
    ["a { grid-template: 'a  b' 1fr\n 'c d' }", "a{grid-template:'a  b' 1fr 'c d'}"],
    [
      'a { grid-area: 1 / 2; margin: 0.5em -0.25em 10.5px 0 }',
      'a{grid-area:1/2;margin:.5em -.25em 10.5px 0}',
    ],
    ['${x} a { margin: ${y}px ${z}; }', '${x} a{margin:${y}px ${z}}'],
  ])('%j becomes %j', (given, expected) => {
    expect(minifyTemplates(`css\`${given}\``)).toBe(`css\`${expected}\``);
  });
});

describe('html templates', () => {
  it.each([
    ['<b>a</b>\n   <i>b</i>\n ${c}\n ${d}', '<b>a</b> <i>b</i> ${c} ${d}'],
    ['<a\n  b=${c}\n  d\n  >e</a\n>', '<a b=${c} d>e</a>'],
    ['<input\n  a=${b}\n/>', '<input a=${b} />'],
    ['<a title="b  >  ${c}"  d=\'e  f\'>', '<a title="b  >  ${c}" d=\'e  f\'>'],
    ["it's  1 <  2,  isn't it", "it's 1 < 2, isn't it"],
    ['a\u00a0\u00a0b', 'a\u00a0\u00a0b'],
    [
      '<div a="b > c">\n <b>d</b>\n ${e}\n</div>\n<path />',
      '<div a="b > c"><b>d</b> ${e}</div><path />',
    ],
    [
      '<a b="c-1" d="" e="${f}" g=\'h "i" j\' k="l"/>',
      '<a b=c-1 d="" e="${f}" g=\'h "i" j\' k="l"/>',
    ],
    ['<pre>\n  a\n</pre>', '<pre>\n  a\n</pre>'],
    ['“×😀”  ${a(html`<b\n>c</b>`, `d  e`)}  f', '“×😀” ${a(html`<b>c</b>`, `d  e`)} f'],
  ])('%j becomes %j', (given, expected) => {
    expect(minifyTemplates(`html\`${given}\``)).toBe(`html\`${expected}\``);
  });
});

it('leaves other templates and strings alone', () => {
  const others = 'sql`a  b`; `c  d`; "html`e  f`"';
  expect(minifyTemplates(others)).toBe(others);
});
