import type { LoadedParticles } from '../../assets/particles-asset.js';
import { settingsOf } from '../../particles/from-plist.js';
import { ParticleEmitter, type ParticleEmitterOptions } from '../../particles/particle-emitter.js';
import type { ParticleSettings } from '../../particles/particle-settings.js';
import { BLEND_MODES, type BlendMode } from '../../renderer/blend-mode.js';
import { defineSchema } from '../../schema/define-schema.js';
import { property } from '../../schema/property.js';
import { particlesAssetSchema } from '../assets/particles.js';
import { nonNegative } from '../values/numbers.js';
import { particleSettingsProperties } from '../values/particle-settings.js';
import { drawableNodeSchema } from './drawable.js';

type Key = keyof ParticleSettings;

const KEYS = Object.keys(particleSettingsProperties) as Key[];

const forEachKey = <Accessor>(make: (key: Key) => Accessor): Record<Key, Accessor> =>
  Object.fromEntries(KEYS.map((key) => [key, make(key)])) as Record<Key, Accessor>;

/** The schema of `ParticleEmitter`. */
export const particleEmitterSchema = defineSchema('ParticleEmitter', ParticleEmitter, {
  extends: drawableNodeSchema,
  properties: {
    blendMode: property.optional(property.choice(BLEND_MODES), { description: "Unset, it is the file's, or normal." }),
    file: property.optional(property.asset(particlesAssetSchema), {
      readOnly: true,
      description: 'A plist, which gives the settings that are unset.',
    }),
    autoStart: property.boolean(true, { description: 'Whether the stream is running.' }),
    burst: nonNegative(0, { integer: true, description: 'Particles to emit at once, on entering a scene.' }),
    autoRemove: property.boolean(false, { description: 'Removes the emitter when it has finished.' }),
    ...particleSettingsProperties,
  },
  get: {
    ...forEachKey((key) => (emitter: ParticleEmitter) => ownSettingOf(emitter, key)),
    blendMode: (emitter) => (emitter.blendMode === baseBlendModeOf(emitter) ? undefined : emitter.blendMode),
    file: fileOf,
    autoStart: (emitter) => emitter.isEmitting,
    burst: (emitter) => emitter._pendingBurst,
  },
  set: {
    ...forEachKey(
      (key) => (emitter: ParticleEmitter, value: unknown) =>
        emitter.configure({ [key]: value ?? baseOf(emitter)[key] }),
    ),
    blendMode: (emitter, mode) => (emitter.blendMode = mode ?? baseBlendModeOf(emitter)),
    autoStart: (emitter, isOn) => (isOn ? emitter.start() : emitter.stop()),
    burst(emitter, count) {
      emitter.clear();
      if (count > 0) emitter.burst(count);
    },
  },
  create(values, context) {
    const given = KEYS.filter((key) => values[key] !== undefined).map((key) => [key, values[key]]);
    const options = { ...Object.fromEntries(given), autoStart: values.autoStart, burst: values.burst || undefined };
    return values.file ? new context.class(values.file, options) : new context.class(options);
  },
  preview: true,
});

/** The emitter's plist. If one of its settings has been taken away, the emitter is saved in full instead. */
function fileOf({ _file: file, settings }: ParticleEmitter): LoadedParticles | undefined {
  const fromFile = file && settingsOf(file);
  return fromFile && KEYS.every((key) => settings[key] !== undefined || fromFile[key] === undefined) ? file : undefined;
}

function baseOf(emitter: ParticleEmitter): ParticleEmitterOptions {
  const file = fileOf(emitter);
  return file ? settingsOf(file) : {};
}

function baseBlendModeOf(emitter: ParticleEmitter): BlendMode {
  return baseOf(emitter).blendMode ?? 'normal';
}

function ownSettingOf(emitter: ParticleEmitter, key: Key): unknown {
  const [own, base] = [emitter.settings[key], baseOf(emitter)[key]];
  const isSame =
    own === base || (key !== 'texture' && typeof own === 'object' && JSON.stringify(own) === JSON.stringify(base));
  return isSame ? undefined : own;
}
