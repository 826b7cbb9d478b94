import { button, type Button } from '../ui/controls.js';
import { ICON_NEW } from '../ui/icons.js';
import type { Play, Texts } from './play.js';

const ICON_UNDO = 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3';
const ICON_REDO = 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3';

export function playAgainButton<P, S, M, T extends Texts>(play: Play<P, S, M, T>): Button {
  const onClick = () => void play.askToStartOver();
  return { label: play.text('playAgain'), icon: ICON_NEW, look: 'primary', onClick };
}

export function undoButtons<P, S, M, T extends Texts>(play: Play<P, S, M, T>) {
  const { text, session } = play;
  return [
    button({
      label: text('undo'),
      icon: ICON_UNDO,
      disabled: !session.canUndo,
      onClick: () => play.act('undo'),
    }),
    button({
      label: text('redo'),
      icon: ICON_REDO,
      disabled: !session.canRedo,
      onClick: () => play.act('redo'),
    }),
  ];
}
