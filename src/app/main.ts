import { define } from '../element/define.js';
import { App } from './shell/app.js';

define('playtags-app', App);
