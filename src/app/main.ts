import { define } from '../element/define.js';
import { controlStyles } from '../ui/control-styles.js';
import { fieldStyles } from '../ui/field-styles.js';
import { themeStyles } from '../ui/theme-styles.js';
import { App } from './app.js';
import { pageStyles } from './pages/styles.js';
import { shellStyles } from './styles.js';

const styles = [themeStyles, controlStyles, fieldStyles, shellStyles, pageStyles];
document.adoptedStyleSheets = styles.map(({ styleSheet }) => styleSheet!);
define('playtags-app', App);

async function finishLoading(app: App): Promise<void> {
  await app.loadEverything();
  // Without a service worker, as on plain http or in `npm run dev`, the app works online only.
  if (import.meta.env.PROD) await app.updates.start().catch(() => undefined);
}

addEventListener('load', () => void finishLoading(document.querySelector<App>('playtags-app')!));
