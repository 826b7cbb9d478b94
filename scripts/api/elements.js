// Describes elements in the terms of the Custom Elements Manifest.
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { checker, descriptionOf, isOurs, pathOf } from '../source.js';
import { describeField, describeFunction } from './types.js';

const { NonPublicAccessibilityModifier, Readonly: READONLY } = ts.ModifierFlags;

export const builtPathOf = (node) => pathOf(node).replace(/^src\/(.*)\.ts$/, 'dist/lib/$1.js');

/** A class's declaration, then those of its bases, as far as they are ours. */
function lineageOf(symbol) {
  const declaration = symbol.valueDeclaration;
  if (!isOurs(declaration)) return [];
  const [base] = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes();
  return [declaration, ...lineageOf(base.symbol)];
}

const inheritance = (owner, element) =>
  owner !== element && { inheritedFrom: { name: owner.name.text, module: builtPathOf(owner) } };

/** A public member without a comment, such as `styles`, is there for Lit and not for users. */
function isForUsers({ valueDeclaration: node }) {
  if (!node || !isOurs(node) || ts.isPrivateIdentifier(node.name)) return false;
  const isHidden = ts.getCombinedModifierFlags(node) & NonPublicAccessibilityModifier;
  return !isHidden && ts.getJSDocCommentsAndTags(node).length > 0;
}

function describeMember(member, element) {
  const node = member.valueDeclaration;
  const origin = inheritance(node.parent, element);
  if (ts.isMethodDeclaration(node))
    return { kind: 'method', ...describeFunction(member), ...origin };
  const { name, description, type } = describeField(member);
  const readonly = ts.isAccessor(node)
    ? !(member.flags & ts.SymbolFlags.SetAccessor)
    : Boolean(ts.getCombinedModifierFlags(node) & READONLY);
  return { kind: 'field', name, description, type, readonly, ...origin };
}

/** Reads tags of the form `@tag {Type} name - Description`, where only the name is required. */
function tagged(lineage, tagName) {
  return lineage.flatMap((owner) =>
    ts
      .getJSDocTags(owner)
      .filter((tag) => tag.tagName.text === tagName)
      .map((tag) => {
        const comment = ts.getTextOfJSDocComment(tag.comment).replace(/\s+/g, ' ');
        const [, text, name, description] = /^(?:\{(.+?)\} )?(\S+)(?: - (.+))?$/.exec(comment);
        return {
          name,
          description,
          ...(text && { type: { text } }),
          ...inheritance(owner, lineage[0]),
        };
      }),
  );
}

/** Asks Lit which attribute stands for which property. */
async function attributesByProperty(element) {
  const module = await import(pathToFileURL(pathOf(element)));
  const constructor = module[element.name.text];
  constructor.finalize();
  const pairs = [...constructor.elementProperties]
    .filter(([, { attribute }]) => attribute !== false)
    .map(([name, { attribute }]) => [
      name,
      typeof attribute === 'string' ? attribute : name.toLowerCase(),
    ]);
  return new Map(pairs);
}

export async function describeElement(symbol) {
  const lineage = lineageOf(symbol);
  const [element] = lineage;
  const attributes = await attributesByProperty(element);
  const membersOf = (type) =>
    type
      .getProperties()
      .filter(isForUsers)
      .map((member) => describeMember(member, element));
  const members = [
    ...membersOf(checker.getDeclaredTypeOfSymbol(symbol)).map((member) => ({
      ...member,
      attribute: attributes.get(member.name),
    })),
    ...membersOf(checker.getTypeOfSymbol(symbol)).map((member) => ({ ...member, static: true })),
  ];
  return {
    kind: 'class',
    customElement: true,
    name: symbol.name,
    tagName: tagged([element], 'tagname')[0].name,
    description: descriptionOf(symbol),
    members,
    attributes: members
      .filter(({ attribute }) => attribute)
      .map(({ attribute, name, description, inheritedFrom }) => ({
        name: attribute,
        fieldName: name,
        description,
        type: { text: 'string' },
        inheritedFrom,
      })),
    events: tagged(lineage, 'fires'),
    cssParts: tagged(lineage, 'csspart'),
    cssProperties: tagged(lineage, 'cssprop'),
  };
}
