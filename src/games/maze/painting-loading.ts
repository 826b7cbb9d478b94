import { LazyModule } from '../../core/loading.js';

export const painting = new LazyModule(() => import('./painting.js'));
