import { define, isBrowserSupported } from '../element/define.js';
import { controlStyles } from '../ui/control-styles.js';
import { dialogStyles } from '../ui/dialog-styles.js';
import { followColorScheme } from '../ui/light-dark.js';
import { guardRepeatTaps } from '../ui/repeat-taps.js';
import { themeStyles } from '../ui/theme-styles.js';
import { App } from './app.js';
import { homeStyles } from './pages/home-styles.js';
import { pageStyles } from './pages/styles.js';
import { todayStyles } from './pages/today-styles.js';
import { shellStyles } from './styles.js';

const styles = [
  themeStyles,
  controlStyles,
  dialogStyles,
  shellStyles,
  pageStyles,
  todayStyles,
  homeStyles,
];
document.adoptedStyleSheets = styles.map(({ styleSheet }) => styleSheet!);
define('playtags-app', App);

if (isBrowserSupported()) {
  const app = document.querySelector<App>('playtags-app')!;
  followColorScheme(app);
  guardRepeatTaps(app);
  addEventListener('load', () => void app.finishLoading());
}
