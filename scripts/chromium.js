import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { canUseApt, findProgram, installWithApt } from './system.js';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const DISABLED_FEATURES = [
  // Even headless, each new window renders these pages of the address bar: a third of a short test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  // This list takes the place of Playwright's, so it repeats what matters of that one.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

/** Keeps the browser off the network. Chromium starts as root only without its sandbox. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  return (
    chosen ||
    PROGRAM_NAMES.map(findProgram).find(Boolean) ||
    [...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

/** The path of Chrome or Chromium, which is installed first if there is none. */
export function chromiumPath() {
  const found = findChromium();
  if (found) return found;
  console.log('No Chrome or Chromium on PATH or in CHROME_PATH: installing Chromium.');
  if (canUseApt()) installWithApt(['chromium']);
  else {
    const playwright = 'node_modules/@playwright/test/cli.js';
    execFileSync(process.execPath, [playwright, 'install', 'chromium'], { stdio: 'inherit' });
  }
  const installed = findChromium();
  if (!installed) throw new Error('Chromium did not install. Set CHROME_PATH to a browser.');
  return installed;
}

export const launchOptions = () => ({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
