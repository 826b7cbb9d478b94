import { lightDark } from '../ui/light-dark.js';

export const scoreBoardAccent = lightDark('#8a5a00', '#f2c14e');
