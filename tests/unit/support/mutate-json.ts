import fc from 'fast-check';

/** Values at the edges of what parsers check, which plain random JSON seldom hits. */
const AWKWARD = [
  ...[null, true, false, [], {}, [[]], [null], { length: 1e9 }, { toString: 1 }],
  ...[0, 1, -1, 2, 0.5, 255, 256, 1e9, 2 ** 31, 2 ** 53, 1e308, -1e308],
  ...['', ' ', '0', '__proto__', 'constructor', '<img src=x>', '\ud800', 'x'.repeat(5000)],
];

type Container = Record<string, unknown>;
/** Changes `parent[key]`. `twin` is another part of the same document. */
type Edit = (parent: Container, key: string, twin: unknown) => void;

const copyOf = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

const remove: Edit = (parent, key) => {
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
};

const repeat: Edit = (parent, key) => {
  if (Array.isArray(parent)) parent.splice(Number(key), 0, copyOf(parent[Number(key)]));
  else parent[`${key}2`] = copyOf(parent[key]);
};

const transplant: Edit = (parent, key, twin) => {
  parent[key] = copyOf(twin);
};

function replaceWith(value: unknown): Edit {
  return (parent, key) => void (parent[key] = copyOf(value));
}

/** A small change that keeps the type, and so gets past the first checks. */
function nudgeBy(amount: number): Edit {
  return (parent, key) => {
    const value = parent[key];
    if (typeof value === 'number') parent[key] = value + amount;
    else if (typeof value === 'string' || Array.isArray(value))
      parent[key] = value.slice(0, amount);
    else if (typeof value === 'boolean') parent[key] = !value;
  };
}

const anyEdit = fc.oneof(
  fc.constantFrom(remove, repeat, transplant),
  fc.integer({ min: -3, max: 3 }).map(nudgeBy),
  fc.oneof(fc.constantFrom<unknown>(...AWKWARD), fc.jsonValue({ maxDepth: 2 })).map(replaceWith),
);

/** One choice for each level. Choosing by level keeps a long list from drawing every edit. */
const anyRoute = fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 6 });

function placeAt(root: Container, route: number[]): [parent: Container, key: string] {
  let [parent, key] = [root, 'document'];
  for (const choice of route) {
    const child = parent[key];
    const keys = typeof child === 'object' && child !== null ? Object.keys(child) : [];
    if (keys.length === 0) break;
    [parent, key] = [child as Container, keys[choice % keys.length]!];
  }
  return [parent, key];
}

/** Copies of a JSON document, each with one to three parts removed, repeated or changed. */
export function mutationsOf(document: unknown): fc.Arbitrary<unknown> {
  const anyChange = fc.tuple(anyEdit, anyRoute, anyRoute);
  return fc.array(anyChange, { minLength: 1, maxLength: 3 }).map((changes) => {
    const root = { document: copyOf(document) };
    for (const [edit, route, twinRoute] of changes) {
      const [twinParent, twinKey] = placeAt(root, twinRoute);
      edit(...placeAt(root, route), twinParent[twinKey]);
    }
    return root.document;
  });
}
