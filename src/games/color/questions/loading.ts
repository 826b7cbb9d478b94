import { LazyModule } from '../../../core/loading.js';

export const questionScreen = new LazyModule(() => import('./screen.js'));
