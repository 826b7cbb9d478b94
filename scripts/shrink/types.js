import ts from 'typescript';
import { scoped } from './scoped.js';

/** Libraries and the platform are known to the compiler by their declarations alone. */
export const isOurs = (node) => !node.getSourceFile().isDeclarationFile;

export const partsOf = (type) => (type.isUnion() ? type.types : [type]);

/** The properties that a value of this type may have. */
export const propertiesOf = (type) => partsOf(type).flatMap((part) => part.getProperties());

export const nameOf = ({ name, valueDeclaration }) =>
  scoped(name, valueDeclaration?.getSourceFile().fileName);

export function forEachNode(program, visit) {
  const descend = (parent) =>
    ts.forEachChild(parent, (node) => {
      visit(node);
      descend(node);
    });
  program.getSourceFiles().filter(isOurs).forEach(descend);
}
