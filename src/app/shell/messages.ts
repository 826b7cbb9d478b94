import { translator } from '../../i18n/page-text.js';

export const messages = {
  noSharedImage: 'No image came with that. Share it with Playtags again.',
  installTitle: 'Install Playtags',
  installOnIos: 'Tap your browser’s Share button, then “Add to Home Screen”.',
  installOnIosNote:
    'Safari clears a site’s storage after seven days without a visit, but not that of an app on the Home Screen. That app starts empty: to bring your games along, export a backup in Settings and import it there.',
  installElsewhere:
    'Open your browser’s menu and choose “Install”, “Add to Home screen” or “Add to Dock”.',
  installElsewhereNote: 'If it has none of these, a bookmark works offline just as well.',
  unknownRoute: 'That link leads nowhere in Playtags, so here is the home page.',
  notLoaded:
    'This part of Playtags could not be loaded. Check the connection, and reload the page.',
  unexpected: 'Something went wrong: {cause}',
  home: 'Playtags home',
  mainNavigation: 'Main',
  newGame: 'New game',
  highScores: 'High scores',
  credits: 'Credits',
  settings: 'Settings',
  updateTitle: 'Update now?',
  updateText: 'Storage is not working, so the progress of this visit would be lost.',
  update: 'Update',
  newGameNote: 'Games that you have begun stay on the home page.',
  homeTitle: 'Three small games',
  dailyTitle: 'Daily puzzles',
  journey: 'The journey',
  draw: 'Draw',
  homeworkTitle: 'Homework',
  classTitle: 'Homework results',
  packsTitle: 'Worksheets and homework',
  embedTitle: 'Put a game on your site',
  dailyGame: 'Daily {name}',
  percent: '{progress}%',
  withHelp: 'assisted',
  late: 'late',
  dismiss: 'Dismiss',
  close: 'Close',
  cancel: 'Cancel',
};

export const t = translator('app', messages);
