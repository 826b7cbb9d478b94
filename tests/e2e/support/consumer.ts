// Projects outside the checkout that install the package, as its users' projects do.
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { build, type Rolldown } from 'vite';
import { test as base } from './guest.js';

export const INSTALL_TIMEOUT_MS = 600_000;

/** Without what `npm test`, git hooks and Vite set, which a user's own shell would not have. */
export function ownEnvironment() {
  const isInherited =
    /^(npm_config_(ignore_scripts|local_prefix)|npm_(?!config).*|GIT_.*|NODE_ENV)$/;
  const kept = Object.entries(process.env).filter(([name]) => !isInherited.test(name));
  const folders = process.env.PATH!.split(delimiter);
  const PATH = folders.filter((folder) => !folder.endsWith('.bin')).join(delimiter);
  return { ...Object.fromEntries(kept), PATH };
}

/** Resolves with what the program printed, and rejects with it if the program fails. */
export async function run(cwd: string, program: string, ...words: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, words, { cwd, env: ownEnvironment() })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export const install = (project: string, ...packages: string[]) =>
  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);

export async function makeProject(folder: string, ...packages: string[]): Promise<string> {
  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await install(folder, ...packages);
  return folder;
}

/** What a site's bundler makes of `source`: its `pages` by path, and the modules in them. */
export async function bundle(project: string, source: string) {
  const input = join(project, 'main.js');
  await writeFile(input, source);
  const { output } = (await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input, output: { entryFileNames: 'main.js' } } },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');
  return {
    pages: Object.fromEntries(chunks.map(({ fileName, code }) => [`/${fileName}`, { body: code }])),
    modules: chunks.flatMap(({ moduleIds }) => moduleIds),
  };
}

/** `project` has installed the `tarball`. Both are in `scratch`, which goes when the worker does. */
export const test = base.extend<object, { scratch: string; tarball: string; project: string }>({
  scratch: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const folder = await realpath(await mkdtemp(join(tmpdir(), 'playtags-')));
      await use(folder);
      await rm(folder, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],
  tarball: [
    async ({ scratch }, use) => {
      // Other tests are reading dist/, so packing must not build it again.
      const words = ['pack', '--ignore-scripts', '--silent', '--pack-destination', scratch];
      await use(join(scratch, (await run('.', 'npm', ...words)).trim()));
    },
    { scope: 'worker' },
  ],
  project: [
    async ({ scratch, tarball }, use) => use(await makeProject(join(scratch, 'site'), tarball)),
    { scope: 'worker', timeout: INSTALL_TIMEOUT_MS },
  ],
});
