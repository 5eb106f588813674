import { SoundEmitter } from '../../positional-sound/sound-emitter.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { soundAssetSchema } from '../assets/sound.js';
import { nonNegative, positive } from '../values/numbers.js';

/** The schema of `SoundEmitter`. */
export const soundEmitterSchema = defineSchema('SoundEmitter', SoundEmitter, {
  properties: {
    sound: property.asset(soundAssetSchema, { readOnly: true }),
    volume: nonNegative(1, { slider: [0, 2], description: '1 is as recorded.' }),
    rate: positive(1, { slider: [0.25, 4], description: 'Speed and pitch together.' }),
    group: property.text('effects', { readOnly: true, description: "The mixer's group." }),
    minDistance: property.optional(nonNegative(200), {
      description: 'The range of full volume. Unset, it is a quarter of maxDistance.',
    }),
    maxDistance: property.optional(positive(800), {
      description: "The range of the sound. Unset, it is the camera's width.",
    }),
  },
  create: ({ sound, group }, context) => new context.class(sound, { group }),
});
