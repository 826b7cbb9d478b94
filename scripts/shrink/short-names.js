// Gives each inner property name a short one. Names that never meet on one object share theirs,
// so nearly all get a common letter, which is what gzip packs best.
import ts from 'typescript';
import { surveyNames } from './inner-names.js';
import { forEachNode, nameOf, propertiesOf } from './types.js';

/** The commonest in minified code first. */
const LETTERS = [...'etnrisoalcdhupfmgbvwkxyjqzETNRISOALCDHUPFMGBVWKXYJQZ'];
const SHORT_NAMES = [
  ...LETTERS,
  ...LETTERS.flatMap((last) => LETTERS.map((first) => first + last)),
];

/** The groups of names that meet on one object, and the `roamers` that could meet any other. */
function findMeetings(program) {
  const checker = program.getTypeChecker();
  const types = new Set();
  const roamers = new Set();
  forEachNode(program, (node) => {
    if (ts.isExpression(node) || ts.isClassLike(node)) types.add(checker.getTypeAtLocation(node));
    // A value may have more properties than its type tells, and a spread copies them all.
    if (ts.isSpreadAssignment(node))
      for (const { name } of node.parent.properties) roamers.add(name?.text);
  });
  const groups = [...types].map(propertiesOf);
  // For the same reason, a look for an absent property could find another one.
  for (const { name, flags } of groups.flat())
    if (flags & ts.SymbolFlags.Optional) roamers.add(name);
  return { groups: groups.map((group) => new Set(group.map(nameOf))), roamers };
}

/** A map from each name that may be shortened to its short name. */
export function shortNames(program, publicSymbols) {
  const { inner, kept } = surveyNames(program, publicSymbols);
  const { groups, roamers } = findMeetings(program);
  const shorts = new Map();
  // A roamer takes its letter from all others, so it gets what they have left.
  for (const name of inner.sort((a, b) => roamers.has(a) - roamers.has(b))) {
    const met = groups.flatMap((group) => (group.has(name) ? [...group] : []));
    const others = roamers.has(name) ? [...inner, ...kept] : [...met, ...roamers];
    const taken = new Set(others.map((other) => shorts.get(other) ?? other));
    shorts.set(
      name,
      SHORT_NAMES.find((short) => !taken.has(short)),
    );
  }
  return shorts;
}
