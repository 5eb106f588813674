import { SoundListener } from '../../positional-sound/sound-listener.js';
import { defineSchema } from '../../schema/define-schema.js';

/** The schema of `SoundListener`. */
export const soundListenerSchema = defineSchema('SoundListener', SoundListener);
