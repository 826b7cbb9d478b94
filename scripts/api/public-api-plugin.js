// A plugin for the manifest analyzer, which by itself lists every export and member of every file.
import { checker, isFunction, pathOf, publicSymbols } from './source.js';
import { describeField, describeFunction } from './types.js';

/** A public member without a comment, such as `styles`, is there for Lit and not for users. */
const isForUsers = ({ privacy = 'public', description }) => privacy === 'public' && description;

/** The analyzer copies types as written, private names included, and an override's from its base. */
function withResolvedType(member, element) {
  const owner = member.static
    ? checker.getTypeOfSymbol(element)
    : checker.getDeclaredTypeOfSymbol(element);
  const symbol = owner.getProperty(member.name);
  const isOwn = symbol.valueDeclaration.parent === element.valueDeclaration;
  const { description, type } = describeField(symbol);
  return {
    ...member,
    ...(member.kind === 'method' ? describeFunction(symbol) : { description, type }),
    // An initializer names a private constant, which tells a user nothing.
    default: undefined,
    inheritedFrom: isOwn ? undefined : member.inheritedFrom,
  };
}

function publicPartOf(declaration, symbol) {
  if (isFunction(symbol)) return { ...declaration, ...describeFunction(symbol) };
  const members = declaration.members
    .filter(isForUsers)
    .map((member) => withResolvedType(member, symbol));
  return { ...declaration, members };
}

const stem = (path) => path.replace(/^(src|dist\/lib)\/|\.[jt]s$/g, '');

function publicModule({ path, declarations, exports, ...rest }) {
  const symbolOf = ({ name }) =>
    [...publicSymbols].find(
      ({ name: known, valueDeclaration: node }) =>
        known === name && node && stem(pathOf(node)) === stem(path),
    );
  const kept = declarations.filter(symbolOf).map((each) => publicPartOf(each, symbolOf(each)));
  // The analyzer knows `customElements.define`, and not our `define`.
  const definitions = kept
    .filter(({ tagName }) => tagName)
    .map(({ tagName, name }) => ({
      kind: 'custom-element-definition',
      name: tagName,
      declaration: { name, module: path },
    }));
  return {
    ...rest,
    path,
    declarations: kept,
    exports: [...exports.filter(symbolOf), ...definitions],
  };
}

export const publicApiPlugin = {
  name: 'public-api',
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules = manifest.modules
      .map(publicModule)
      .filter(({ declarations }) => declarations.length > 0);
  },
};
