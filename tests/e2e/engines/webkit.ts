import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';

/** WebDriver's codes for the keys that type nothing. */
const KEYS = {
  Enter: '\ue007',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

function findMiniBrowser() {
  const paths = readdirSync('/usr/lib').flatMap((folder) =>
    ['webkit2gtk-4.1', 'webkitgtk-6.0', 'webkit2gtk-4.0'].map(
      (kit) => `/usr/lib/${folder}/${kit}/MiniBrowser`,
    ),
  );
  const path = paths.find(existsSync);
  if (!path)
    throw new Error('WebKit is missing. Install the packages webkit2gtk-driver, xvfb and xauth.');
  return path;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Debian's WebKitGTK, driven over plain WebDriver on a virtual screen. */
export async function startWebKit() {
  const binary = findMiniBrowser();
  const port = await freePort();
  // A process group of its own, so that the screen and the browser end with the driver.
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };

  let session;
  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 60_000 });
    const alwaysMatch = {
      'webkitgtk:browserOptions': { binary, args: ['--automation'] },
      timeouts: { script: 90_000 },
    };
    session = `/session/${(await send('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    process.kill(-driver.pid);
    throw error;
  }
  const command = (path, body = {}) => send('POST', session + path, body);
  const perform = (type, actions) =>
    command('/actions', { actions: [{ type, id: type, actions }] });

  return {
    open: (url) => command('/url', { url }),
    reload: () => command('/refresh'),
    run: (work, ...args) =>
      command('/execute/sync', { script: `return (${work})(...arguments)`, args }),
    press: (key) =>
      perform(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
      ),
    click: ({ x, y }) =>
      perform('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    close: () => send('DELETE', session).finally(() => process.kill(-driver.pid)),
  };
}
