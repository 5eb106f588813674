import type { LoadedParticles } from '../assets/particles-asset.js';
import { describe } from '../checks/checks.js';
import type { ParticleData, Varied } from '../formats/particles/particle-data.js';
import type { BlendMode } from '../renderer/blend-mode.js';
import type { ParticleSettings } from './particle-settings.js';

const ZERO = 0;
const ONE = 1;
const SRC_COLOR = 0x300;
const ONE_MINUS_SRC_COLOR = 0x301;
const DST_ALPHA = 0x304;
const DST_COLOR = 0x306;
const ONE_MINUS_DST_COLOR = 0x307;

/** Converts a plist's settings. The emitter's position in the editor is left out, because the node has its own. */
export function settingsOf({ data, texture }: LoadedParticles): ParticleSettings & { blendMode: BlendMode } {
  if (!data?.blend)
    throw new TypeError(`ParticleEmitter: data must be what parseParticles returns, but got ${describe(data)}.`);
  const { mode, maxParticles, emissionRate, duration, lifespan, speed, startColor, endColor, startRadius } = data;
  // A file's particles may move against their velocity, and in radius mode they stand opposite their angle.
  const flip = data.yCoordFlipped < 0 ? -1 : 1;
  const flipped = ({ value, variance }: Varied): Varied => ({ value: flip * value, variance });
  const angle = mode === 'radius' ? Math.PI + flip * data.angle.value : data.angle.value + (flip < 0 ? Math.PI : 0);
  return {
    ...{ texture, mode, maxParticles, emissionRate, duration, lifespan, speed, startColor, endColor, startRadius },
    blendMode: blendModeOf(data.blend),
    angle: { value: angle, variance: data.angle.variance },
    spread: { x: data.x.variance, y: data.y.variance },
    gravity: { x: flip * data.gravity.x, y: flip * data.gravity.y },
    radialAcceleration: flipped(data.radialAcceleration),
    tangentialAcceleration: flipped(data.tangentialAcceleration),
    rotationIsDirection: data.rotationIsDirection,
    endRadius: data.endRadius ?? undefined,
    angularSpeed: flipped(data.angularSpeed),
    startSize: data.startSize,
    endSize: data.endSize ?? undefined,
    aspectRatio: 1,
    startRotation: data.startRotation,
    endRotation: data.endRotation,
    startOpacity: startColor.alpha,
    endOpacity: endColor.alpha,
  };
}

/** The blend mode nearest to a file's factors. Colours are always premultiplied here, so `SRC_ALPHA` and `ONE` mean the same as a source. */
function blendModeOf({ source, destination }: ParticleData['blend']): BlendMode {
  if (source === ONE_MINUS_DST_COLOR || destination === ONE_MINUS_SRC_COLOR) return 'screen';
  if (destination === ONE || destination === DST_ALPHA) return 'add';
  if (source === DST_COLOR || (source === ZERO && destination === SRC_COLOR)) return 'multiply';
  return source === ZERO && destination !== ZERO ? 'erase' : 'normal';
}
