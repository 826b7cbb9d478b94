// The icons that several modules use. Each is a path to be stroked on a grid of 24 by 24.
export const ICON_CLOSE = 'M6 6l12 12M18 6L6 18';
export const ICON_NEW = 'M19.5 13a7.5 7.5 0 1 1-2.2-6.3L20 9.5M20 4.5v5h-5';
export const ICON_PLAY = 'M8 5v14l11-7z';
export const ICON_PRINT = 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z';
export const ICON_DOWNLOAD = 'M12 4v11M7 10l5 5 5-5M5 20h14';
export const ICON_OPTIONS = 'M4 8h9m4 0h3M15 5.5v5M4 16h3m4 0h9M9 13.5v5';
export const ICON_TARGET = 'M12 6a6 6 0 1 0 .01 0M12 3v5M12 16v5M3 12h5M16 12h5';
export const ICON_TRASH = 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13';
export const ICON_CHECK = 'M5 12.5l4.5 4.5L19 7.5';
export const ICON_CLOCK = 'M12 5a8 8 0 1 0 .01 0M12 9v4l2.5 2M10 2.5h4';
export const ICON_HINT = 'M9 17v-1.5a6 6 0 1 1 6 0V17zM10 20.5h4';
export const ICON_STAR = 'M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6L3.4 9.8l6-.8z';

export const ICON_MENU = 'M5 7h14M5 12h14M5 17h14';
export const ICON_PENCIL = 'M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5';
export const ICON_BACK = 'M14.5 5.5L8 12l6.5 6.5';
export const ICON_FORWARD = 'M9.5 5.5L16 12l-6.5 6.5';
export const ICON_ADD = 'M12 5v14M5 12h14';
export const ICON_SHARE = 'M12 15V4M8 7.5l4-4 4 4M8 11H5v9h14v-9h-3';
export const ICON_UNDO = 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3';
export const ICON_REDO = 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3';
export const ICON_FILL = 'M9 3l8 8-7 7-6-6 6.5-7M4.5 12H16M19 15q-3 4 0 5 3-1 0-5';
export const ICON_COPY = 'M9 9h11v11H9zM15 9V4H4v11h5';
export const ICON_CODE = 'M8 7l-5 5 5 5M16 7l5 5-5 5';
