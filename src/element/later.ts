// What a game does not need for its first move. `LaterLoader` fetches it.
export { giveFeedback } from './controllers/feedback.js';
export { renderEnding } from './frame/ending-card.js';
export { endingStyles } from './frame/ending-styles.js';
export { openMenu } from './frame/menu.js';
