/** The oldest supported browsers, as build targets. */
export const BROWSERS = ['chrome111', 'firefox115', 'safari16.4', 'ios16.4'];
