export type { SoundRange } from './placement.js';
export { type PlayAtOptions, playAt } from './play-at.js';
export { SoundEmitter, type SoundEmitterOptions } from './sound-emitter.js';
export { SoundListener } from './sound-listener.js';
