import ts from 'typescript';
import { checker, descriptionOf, isOurs, isOptional, publicSymbols } from './source.js';

const { NoTruncation, UseSingleQuotesForStringLiteralType } = ts.TypeFormatFlags;

/** A type as a user would write it: names that the package does not export are spelled out. */
function typeText(type, { withoutUndefined = false } = {}) {
  const symbol = type.aliasSymbol ?? type.symbol;
  const isPublic = publicSymbols.has(symbol);
  if (type.isUnion() && !isPublic) {
    const parts = type.types.map((part) => typeText(part));
    const rank = (text) => Number(text === 'null' || text === 'undefined');
    // The compiler orders literals as it first met them, which an unrelated edit can change.
    if (type.types.some((part) => part.isStringLiteral())) parts.sort();
    return parts
      .filter((text) => !withoutUndefined || text !== 'undefined')
      .sort((a, b) => rank(a) - rank(b))
      .join(' | ')
      .replace('false | true', 'boolean');
  }
  const named = symbol?.name === 'Readonly' ? type.aliasTypeArguments[0] : type;
  const alias = aliasOf(named);
  if (alias) return alias.name;
  if (checker.isArrayType(type)) {
    const prefix = symbol.name === 'ReadonlyArray' ? 'readonly ' : '';
    const [item] = checker.getTypeArguments(type);
    return prefix + (item.isUnion() ? `(${typeText(item)})[]` : `${typeText(item)}[]`);
  }
  const [signature] = type.getCallSignatures();
  if (signature) {
    const { parameters, return: returned } = describeSignature(signature);
    return `(${parameters.map(spell).join(', ')}) => ${returned.type.text}`;
  }
  if (!isPublic && named.symbol?.declarations?.every(isOurs) && symbol.name !== 'Messages') {
    return `{ ${fieldsOf(named).map(spell).join('; ')} }`;
  }
  if (symbol?.name === 'Messages') return `Messages<${typeText(type.aliasTypeArguments[0])}>`;
  return checker.typeToString(type, undefined, NoTruncation | UseSingleQuotesForStringLiteralType);
}

/** The exported name of a type that the compiler knows only by its shape. */
function aliasOf(type) {
  return [...publicSymbols].find((symbol) => checker.getDeclaredTypeOfSymbol(symbol) === type);
}

export const spell = ({ name, optional, type }) => `${name}${optional ? '?' : ''}: ${type.text}`;

export function describeField(symbol, optional = isOptional(symbol)) {
  const text = typeText(checker.getTypeOfSymbol(symbol), { withoutUndefined: optional });
  return { name: symbol.name, description: descriptionOf(symbol), optional, type: { text } };
}

export function fieldsOf(type) {
  return type.getProperties().map((symbol) => describeField(symbol));
}

function describeSignature(signature) {
  const parameters = signature.parameters.map((parameter) => {
    const field = describeField(parameter, checker.isOptionalParameter(parameter.valueDeclaration));
    // The compiler calls a destructured parameter `__0`.
    return { ...field, name: field.name.replace(/^__\d+$/, 'options') };
  });
  return { parameters, return: { type: { text: typeText(signature.getReturnType()) } } };
}

export function describeFunction(symbol) {
  const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
  return { name: symbol.name, description: descriptionOf(symbol), ...describeSignature(signature) };
}
