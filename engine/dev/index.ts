export { type KeepPlaceOptions, keepPlace, type PlaceKeeper } from './keep-place.js';
