import { keepPlacePlugin } from 'hazel-web/vite';

// With a cache of its own, the first start is a cold one.
export default { plugins: [keepPlacePlugin()], base: '/games/board/', cacheDir: 'node_modules/.vite-place' };
