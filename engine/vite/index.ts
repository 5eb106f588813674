export { keepPlacePlugin } from './keep-place-plugin.js';
