import { parseSync, Visitor } from 'vite';

/** Walks over JavaScript with `visitors`, each of which returns `{ start, end, text }` edits. */
export function edit(code, visitors) {
  const edits = [];
  const collecting = Object.entries(visitors).map(([type, findEdits]) => [
    type,
    (node) => edits.push(...findEdits(node)),
  ]);
  new Visitor(Object.fromEntries(collecting)).visit(parseSync('module.js', code).program);
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce(
      (source, { start, end, text }) => source.slice(0, start) + text + source.slice(end),
      code,
    );
}
