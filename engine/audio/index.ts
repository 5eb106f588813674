export { audioOf, type Mixer } from './mixer.js';
export type { PlayedSound, PlayOptions } from './play-options.js';
export type { AudioSessionKind } from './session.js';
export { Sound, type SoundSamples, type SoundSource } from './sound.js';
export type { SoundGroup } from './sound-group.js';
export type { Voice } from './voice.js';
