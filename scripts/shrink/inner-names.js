// Finds the property names that only this project's own code can see. A name is judged as a whole:
// one use that could reach the outside keeps it everywhere.
import ts from 'typescript';
import { scoped } from './scoped.js';
import { forEachNode, isOurs, nameOf, partsOf, propertiesOf } from './types.js';

/** The kit goes into all four elements and the app, so a name in it is sent that many times. */
const KIT_WEIGHT = 5;
const PLACEHOLDER = /(?<=\{)\w+(?=\})/g;

/** A module's exports are read as properties too, but are not written as such. */
const isProperty = (node) =>
  ts.isObjectLiteralElement(node) || ts.isClassElement(node) || ts.isTypeElement(node);
const isOurMember = (symbol) =>
  symbol.declarations?.every((node) => node.name && isProperty(node) && isOurs(node));
/** On a public class these keep their names too, but their types are not public. */
const isHidden = ({ name, valueDeclaration }) =>
  name.startsWith('#') ||
  (valueDeclaration && ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.Protected);

/** `Object.assign` takes any type as it is, and writes its names on what may be a DOM object. */
const isAssigned = ({ parent }) =>
  ts.isCallExpression(parent) && parent.expression.getText() === 'Object.assign';

class Survey {
  /** How often each property name is written. */
  counts = new Map();
  kept = new Set();
  #checker;
  #exposed = new Set();

  constructor(checker) {
    this.#checker = checker;
  }

  /** Keeps every name that can be reached from a type. */
  expose = (type) => {
    if (this.#exposed.has(type)) return;
    this.#exposed.add(type);
    const checker = this.#checker;
    if (type.isUnionOrIntersection()) type.types.forEach(this.expose);
    if (type.objectFlags & ts.ObjectFlags.Reference)
      checker.getTypeArguments(type).forEach(this.expose);
    for (const index of checker.getIndexInfosOfType(type)) this.expose(index.type);
    for (const signature of type.getCallSignatures()) {
      if (!signature.declaration || !isOurs(signature.declaration)) continue;
      this.expose(signature.getReturnType());
      signature.parameters.map(checker.getTypeOfSymbol).forEach(this.expose);
    }
    for (const member of type.getProperties()) {
      if (member.declarations?.some((node) => !isOurs(node))) continue;
      this.kept.add(nameOf(member));
      if (!isHidden(member)) this.expose(checker.getTypeOfSymbol(member));
    }
  };

  visit = (node) => {
    const { parent } = node;
    const name = (node.propertyName ?? node.name)?.text;
    if (ts.isPropertyAccessExpression(node)) this.#use(name, node.expression);
    else if (ts.isObjectBindingPattern(parent) && name && !node.dotDotDotToken)
      this.#use(name, parent);
    else if (ts.isObjectLiteralExpression(parent) && name) this.#use(name, parent);
    else if (ts.isClassElement(node) && name) this.#visitClassMember(name, parent);
    else if (ts.isElementAccessExpression(node)) this.#keep(this.#ourNamesIn(node.expression));
    else if (ts.isStringLiteralLike(node)) this.#visitText(node);
    else if (ts.isAsExpression(node) || ts.isTypePredicateNode(node)) this.#visitClaim(node);
    if (isAssigned(node)) this.#keep(this.#ourNamesIn(node));
    else if (ts.isExpression(node)) this.#visitFlow(node);
  };

  #keep(names) {
    for (const name of names) this.kept.add(name);
  }

  #membersOf(node, name) {
    const type = this.#checker.getTypeAtLocation(node).getNonNullableType();
    const parts = partsOf(this.#checker.getApparentType(type));
    return parts.flatMap((part) => part.getProperty(name) ?? []);
  }

  #ourNamesIn(node) {
    const members = propertiesOf(this.#checker.getTypeAtLocation(node));
    return members.filter(isOurMember).map(({ name }) => name);
  }

  #use(name, owner) {
    const path = owner.getSourceFile().fileName;
    const key = scoped(name, path);
    this.counts.set(
      key,
      (this.counts.get(key) ?? 0) + (path.includes('src/kit/') ? KIT_WEIGHT : 1),
    );
    if (name.startsWith('#')) return;
    const members = this.#membersOf(owner, name);
    if (members.length === 0 || !members.every(isOurMember)) this.kept.add(name);
  }

  /** A library calls the members that override or implement its own. */
  #visitClassMember(name, owner) {
    this.#use(name, owner);
    const bases = owner.heritageClauses?.flatMap(({ types }) => types) ?? [];
    if (!bases.flatMap((base) => this.#membersOf(base, name)).every(isOurMember))
      this.kept.add(name);
  }

  /** A text can be used as a key, and so can each `{placeholder}` in it. */
  #visitText({ text, parent }) {
    if (!ts.isLiteralTypeNode(parent)) this.#keep([text, ...(text.match(PLACEHOLDER) ?? [])]);
  }

  /** A type that is claimed for a value describes data from outside, such as a stored record. */
  #visitClaim({ type }) {
    if (type && !ts.isConstTypeReference(type))
      this.expose(this.#checker.getTypeFromTypeNode(type));
  }

  /** Others read names from a value that is taken for a library's type, a table or anything. */
  #visitFlow(node) {
    const expected = this.#checker.getContextualType(node);
    // Destructuring expects a made-up type, and has been counted as a use of each name.
    if (!expected || expected.pattern) return;
    const isHandedOver = ts.isCallLikeExpression(node.parent) || ts.isTemplateSpan(node.parent);
    // What takes `any`, as JSON and IndexedDB do, may read it to any depth.
    if (isHandedOver && expected.flags & ts.TypeFlags.Any)
      this.expose(this.#checker.getTypeAtLocation(node));
    for (const target of partsOf(expected.getNonNullableType())) {
      const isOpen =
        target.getStringIndexType() || (isHandedOver && target.getProperties().length === 0);
      const escapes = (name) => {
        const member = target.getProperty(name);
        return member ? !isOurMember(member) : isOpen;
      };
      this.#keep(this.#ourNamesIn(node).filter(escapes));
    }
  }
}

/** Every property name, split into the `inner` ones, the most used first, and those to be `kept`. */
export function surveyNames(program, publicSymbols) {
  const checker = program.getTypeChecker();
  const survey = new Survey(checker);
  forEachNode(program, survey.visit);
  for (const symbol of publicSymbols) {
    survey.expose(checker.getTypeOfSymbol(symbol));
    survey.expose(checker.getDeclaredTypeOfSymbol(symbol));
  }
  const names = [...survey.counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const isInner = (name) => !survey.kept.has(name);
  return { inner: names.filter(isInner), kept: names.filter((name) => !isInner(name)) };
}
