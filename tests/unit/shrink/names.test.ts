import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, describe, expect, test } from 'vitest';
import { shrinkModule } from '../../../scripts/shrink/module.js';
import { shortNames } from '../../../scripts/shrink/short-names.js';

/** Each module leaves its answer in `result`, which shrinking must not change. */
const ESCAPES = {
  'a library reads it': `const init = { bubbles: true }; result = new Event('a', init).bubbles;`,
  'a library calls it': `
    class Ear { handleEvent() { result = 'heard'; } }
    const target = new EventTarget();
    target.addEventListener('a', new Ear());
    target.dispatchEvent(new Event('a'));`,
  'it overrides one of a library': `
    class Trouble extends Error { override message = 'mine'; }
    result = String(new Trouble());`,
  'it is assigned to a library’s object': `
    result = Object.assign(new URL('http://a'), { port: '81' }).toString();`,
  'it is listed': `result = Object.keys({ apple: 1 });`,
  'it is written as JSON': `const basket = { apple: { pip: 1 } }; result = JSON.stringify([basket]);`,
  'it is read from JSON': `result = (JSON.parse('{"apple":1}') as { apple: number }).apple;`,
  'it is guarded': `
    const isBasket = (value: unknown): value is { apple: number } => Boolean(value);
    const parsed: unknown = JSON.parse('{"apple":1}');
    result = isBasket(parsed) && parsed.apple;`,
  'it is in a table': `
    const basket = { apple: 1 };
    const table: Record<string, number> = { ...basket };
    result = table['APPLE'.toLowerCase()];`,
  'it is looked up': `
    const basket = { apple: 1 };
    result = basket['APPLE'.toLowerCase() as keyof typeof basket];`,
  'it is asked for': `result = 'apple' in { apple: 1 };`,
  'it goes into a template': `
    const tag = (_: unknown, value: unknown) => JSON.stringify(value);
    result = tag\`\${{ apple: 1 }}\`;`,
};

const MEETINGS = {
  'in one object': `const basket = { apple: 1, pear: 2 }; result = [basket.apple, basket.pear];`,
  'in a class and its base': `
    class Tree { #apple = 1; trunk() { return this.#apple; } }
    class Orchard extends Tree { #pear = 2; fence() { return this.#pear; } }
    result = [new Orchard().trunk(), new Orchard().fence()];`,
  'with a name that stays': `const basket = { apple: 1, e: 2 }; result = [basket.apple, basket['e']];`,
  'where one is absent': `
    const basket = { pear: 2, size: 1 };
    const sized: { size: number } = basket;
    const maybe: { size: number; apple?: number } = sized;
    result = [maybe.apple];`,
  'in a spread of more than its type tells': `
    const basket = { pear: 2, size: 1 };
    const sized: { size: number } = basket;
    result = { apple: 1, ...sized }.apple;`,
};

const folder = mkdtempSync(join(tmpdir(), 'playtags-shrink-'));
afterAll(() => rmSync(folder, { recursive: true }));

const OPTIONS = { target: ts.ScriptTarget.ES2022, strict: true, types: [] };
const host = ts.createCompilerHost(OPTIONS);
// Parsing the platform's declarations once makes each case take a moment instead of a second.
const parsed = new Map();
const { getSourceFile } = host;
host.getSourceFile = (path, ...rest) =>
  parsed.get(path) ?? parsed.set(path, getSourceFile(path, ...rest)).get(path);

function plan(source: string) {
  const path = join(folder, `${parsed.size}.ts`);
  writeFileSync(path, `export {}; declare let result: unknown; ${source}`);
  const program = ts.createProgram([path], OPTIONS, host);
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(path)),
  );
  return { path, shorts: shortNames(program, exported) };
}

const run = (code: string) => new Function(`let result; ${code}; return result;`)();

async function shrinkAndCompare(source: string): Promise<string> {
  const { path, shorts } = plan(source);
  const code = ts.transpile(source, OPTIONS);
  const shrunk = await shrinkModule(code, path, shorts);
  expect(run(code)).toBeDefined();
  expect(run(shrunk)).toEqual(run(code));
  return shrunk;
}

describe('a name stays when', () => {
  test.each(Object.entries(ESCAPES))('%s', async (_, source) => {
    await shrinkAndCompare(source);
  });

  test('a public type leads to it', () => {
    const { shorts } = plan(`
      interface Fruit { pip: number }
      export class Basket {
        protected handle = { screw: 1 };
        pick(how: { gently: boolean }): Promise<Fruit[]> {
          return Promise.resolve([{ pip: how.gently ? this.handle.screw : 0 }]);
        }
      }`);
    expect([...shorts.keys()]).toEqual(['screw']);
  });

  test('a module exports it', () => {
    writeFileSync(join(folder, 'fruit.ts'), 'export const apple = 1;');
    expect(plan(`void import('./fruit').then((fruit) => fruit.apple);`).shorts.size).toBe(0);
  });
});

describe('short names', () => {
  test.each(Object.entries(MEETINGS))('differ for names that meet %s', async (_, source) => {
    expect(await shrinkAndCompare(source)).not.toContain('apple');
  });

  test('are shared by names that never meet', () => {
    const { shorts } = plan('const basket = { apple: 1 }; const bag = { pear: 1 };');
    expect(Object.fromEntries(shorts)).toEqual({ apple: 'e', pear: 'e' });
  });
});
