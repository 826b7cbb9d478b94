import { ColorByNumber } from '../../src/games/color/index.ts';
import { games } from '../games.js';
import { entries, tagEntries } from '../package/entries.js';
import { errorCodes } from './error-codes.js';
import { makeManifest } from './manifest.js';
import { checker, descriptionOf, exportsOf, isClass, isFunction, publicSymbols } from './source.js';
import { describeFunction, fieldsOf, spell } from './types.js';

const INTRODUCTION = `# API reference

<!-- Made from the source's JSDoc by \`npm run docs\`. Edit the source, not this file. -->

To look up a name, start here. [The tags](tags.md) shows how to install and use them. The package's
\`custom-elements.json\` describes them for editors and tools.

[Entries](#entries) · [Every game](#every-game) ·
${games.map(({ name, tag }) => `[${name}](#${tag})`).join(' · ')} ·
[Score board](#score-board) · [Gallery](#gallery) ·
[Functions](#functions) · [Types](#types) · [Error codes](#error-codes)`;

/** Their fields are texts to translate, events shown elsewhere, or a format to pass back whole. */
const TYPES_WITHOUT_TABLE = /Messages?$|^GameEventMap$|^SavedGame$/;

const code = (text) => `\`${text}\``;
const list = (symbols) =>
  symbols
    .map(({ name }) => code(name))
    .sort()
    .join(', ');

/** Leaves out columns that are empty, and is itself empty without rows. */
function table(headings, rows) {
  if (rows.length === 0) return '';
  const isUsed = (_, column) => rows.some((cells) => cells[column]);
  const line = (cells) =>
    `|${cells
      .filter(isUsed)
      .map((cell) => cell.replaceAll('|', '\\|'))
      .join('|')}|`;
  return [headings, headings.map(() => '-'), ...rows].map(line).join('\n');
}

const signatureOf = ({ name, parameters, return: { type } }) =>
  code(`${name}(${parameters.map(spell).join(', ')}): ${type.text}`);

const callTable = (heading, calls) =>
  table(
    [heading, 'Meaning'],
    calls.map((call) => [signatureOf(call), call.description]),
  );

const nameTable = (heading, items) =>
  table(
    [heading, 'Meaning'],
    items.map(({ name, description }) => [code(name), description]),
  );

/** `isShown` chooses among the members, events, parts and CSS properties. */
function elementTables(element, isShown) {
  const members = element.members.filter(isShown);
  const fieldRow = ({ attribute, name, type, description, readonly, static: isStatic }) => [
    attribute ? code(attribute) : '',
    code(name) + (isStatic ? ' (static)' : readonly ? ' (read-only)' : ''),
    code(type.text.replace(/^Messages<.*>$/, 'Messages')),
    description,
  ];
  const eventRow = ({ name, type, description }) => [
    code(name),
    code(type.text.replace(/^CustomEvent<(.*)>$/, '$1')),
    description,
  ];
  const ofKind = (kind) => members.filter((member) => member.kind === kind);
  return [
    table(['Attribute', 'Property', 'Type', 'Meaning'], ofKind('field').map(fieldRow)),
    callTable('Method', ofKind('method')),
    table(['Event', '`detail`', 'When'], element.events.filter(isShown).map(eventRow)),
    nameTable('Slot', (element.slots ?? []).filter(isShown)),
    nameTable('Part', element.cssParts.filter(isShown)),
    nameTable('CSS property', element.cssProperties.filter(isShown)),
  ];
}

function entriesSection(elements) {
  const rows = entries.map(({ specifier, source }) => {
    const values = exportsOf(source).filter((symbol) => isClass(symbol) || isFunction(symbol));
    const tags = elements
      .filter((element) => values.some(({ name }) => name === element.name))
      .map(({ tagName }) => ({ name: `<${tagName}>` }));
    return [code(specifier), list(tags), list(values)];
  });
  return [
    '## Entries',
    table(
      ['Import', 'Registers', 'Exports'],
      rows.filter(([, , values]) => values),
    ),
    "Each entry also exports the [types](#types) that go with it. `import type {} from 'playtags/react'` " +
      'adds the tags to the JSX types of React 19. `dist/playtags.js` is a classic script that ' +
      'registers all the tags and holds Lit too. `playtags/locales/es` and `dist/locales/es.js` each ' +
      'register a [language](languages.md), which a tag uses where it is the nearest `lang`.',
  ];
}

function elementSections(elements) {
  const isInherited = ({ inheritedFrom }) => inheritedFrom;
  const game = elements.find(({ members }) => members.some(isInherited));
  return [
    '## Every game',
    'Attribute values are read in any letter case and with stray spaces. Changing one that defines ' +
      'the puzzle starts a new game, or with a `storage-key`, resumes one that fits. A bad value gives `game-error` and a message in the element. ' +
      "Each game's `state` holds all of [`GameState`](#gamestate). Events bubble and cross shadow roots.",
    ...elementTables(game, isInherited),
    ...elements.flatMap((element) => [
      `## ${code(`<${element.tagName}>`)}`,
      element.description,
      element.members.some(isInherited)
        ? 'It has all that [every game](#every-game) has, and:'
        : '',
      ...elementTables(element, (item) => !isInherited(item)),
    ]),
  ];
}

function gallerySection() {
  const { gallery } = ColorByNumber;
  const idsOf = (theme) => gallery.filter((each) => each.theme === theme).map(({ id }) => code(id));
  const themes = [...new Set(gallery.map(({ theme }) => theme))];
  return [
    '## Gallery',
    `The ids for \`picture\` are permanent. The default is ${code(gallery[0].id)}.`,
    table(
      ['Theme', 'Ids'],
      themes.map((theme) => [theme, idsOf(theme).join(', ')]),
    ),
  ];
}

function typeSection(symbol) {
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  const base = type.getBaseTypes()?.find((other) => publicSymbols.has(other.symbol));
  const rows = fieldsOf(type)
    .filter(({ name }) => !base?.getProperty(name))
    .map(({ name, optional, type, description }) => [
      code(name + (optional ? '?' : '')),
      code(type.text),
      description,
    ]);
  return [
    `### ${code(symbol.name)}`,
    descriptionOf(symbol),
    base ? `All of ${code(base.symbol.name)}, and:` : '',
    table(['Field', 'Type', 'Meaning'], rows),
  ];
}

function typesSection() {
  const types = [...publicSymbols]
    .filter((symbol) => !isClass(symbol) && !isFunction(symbol))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const hasTable = ({ name }) => !TYPES_WITHOUT_TABLE.test(name);
  return [
    '## Types',
    `Exported besides those below: ${list(types.filter((symbol) => !hasTable(symbol)))}. ` +
      'A `Message` is a text with `{placeholders}`, or a function from their values to a text.',
    ...types.filter(hasTable).flatMap(typeSection),
  ];
}

async function errorsSection() {
  const rows = (await errorCodes()).map(([name, text]) => [
    code(name),
    text.replace(/[<*_[]/g, '\\$&'),
  ]);
  return [
    '## Error codes',
    "A code is in a `game-error` event's `detail`, in `state.error`, and on each error that is thrown " +
      "or rejected. Codes are stable, texts may change, and an element's `messages` replaces a text by its code.",
    table(['Code', 'Default text'], rows),
  ];
}

/** The API reference, as Markdown that is still to be formatted. */
export async function makeReference() {
  const declarations = makeManifest().modules.flatMap((module) => module.declarations);
  const elements = tagEntries.map(({ name }) =>
    declarations.find(({ tagName }) => tagName === name),
  );
  const functions = [...publicSymbols].filter(isFunction).map(describeFunction);
  const blocks = [
    INTRODUCTION,
    ...entriesSection(elements),
    ...elementSections(elements),
    ...gallerySection(),
    '## Functions',
    'These need no DOM. Bad input gives an error with a [`code`](#error-codes).',
    callTable('Function', functions),
    ...typesSection(),
    ...(await errorsSection()),
  ];
  // An editor shows a comment's `docs/page.md` as it is, and here it can be a link.
  return blocks
    .filter(Boolean)
    .join('\n\n')
    .replace(/docs\/([\w-]+\.md)/g, '[$1]($1)');
}
