import { SoundListener } from '../../positional-sound/sound-listener.js';
import { defineSchema } from '../../schema/define-schema.js';

export const soundListenerSchema = defineSchema('SoundListener', SoundListener);
