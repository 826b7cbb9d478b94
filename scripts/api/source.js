// The compiler's view of the source, for what the manifest analyzer does not resolve: types.
import { relative } from 'node:path';
import ts from 'typescript';
import { entries } from '../package/entries.js';

const APP_ONLY = /^src\/(app|iframe|player|storage\/backup)\//;

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
const program = ts.createProgram(fileNames, options);

export const checker = program.getTypeChecker();

/** From the project's root, with forward slashes. */
export const pathOf = (node) => relative('.', node.getSourceFile().fileName).replaceAll('\\', '/');

export const isOurs = (node) => pathOf(node).startsWith('src/');

export const libraryFiles = () =>
  program.getSourceFiles().filter((file) => isOurs(file) && !APP_ONLY.test(pathOf(file)));

export function exportsOf(path) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(path));
  return checker
    .getExportsOfModule(module)
    .map((symbol) =>
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    );
}

export const publicSymbols = new Set(entries.flatMap(({ source }) => exportsOf(source)));

export const isClass = ({ flags }) => Boolean(flags & ts.SymbolFlags.Class);
export const isFunction = ({ flags }) => Boolean(flags & ts.SymbolFlags.Function);
export const isOptional = ({ flags }) => Boolean(flags & ts.SymbolFlags.Optional);

const oneLine = (parts) => ts.displayPartsToString(parts).replace(/\s+/g, ' ');

export const descriptionOf = (symbol) => oneLine(symbol.getDocumentationComment(checker));
