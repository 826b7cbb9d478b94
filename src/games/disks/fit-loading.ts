import { LazyModule } from '../../core/loading.js';

export const fitScreen = new LazyModule(() => import('./fit/screen.js'));
