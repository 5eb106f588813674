import { decompress, isCompressed, readBase64 } from '../common/compression.js';
import { readDocument, throwInvalidDocument } from '../common/document.js';
import type { Fields } from '../common/fields.js';
import { FormatError } from '../common/format-error.js';
import { FORMAT_LIMITS } from '../common/limits.js';
import { resolvePath } from '../common/paths.js';
import { readPlist } from '../common/plist.js';
import type { FileContent } from '../common/text.js';
import { ElementFields } from '../common/xml.js';
import type { EmbeddedImage } from '../image/image-data.js';
import { readImageInfo } from '../image/image-info.js';
import { decodeTiff } from '../image/tiff.js';
import type { ParticleData, Varied, VariedColor } from './particle-data.js';

const EXPECTED = 'a cocos2d particle emitter';
const MAX_PARTICLES = 1_000_000;
/** The value that cocos2d uses for "for ever" and for "same as at the start". */
const UNSET = -1;

/**
 * Parses a cocos2d particle plist, or the same keys as JSON. Missing keys count as 0. Bad data throws a `FormatError`.
 *
 * @param address The file's URL or path, used in messages and to find its texture.
 */
export function parseParticles(content: FileContent, address = ''): ParticleData {
  const root = readDocument(content, address, EXPECTED);
  const file = root instanceof ElementFields && root.tagName === 'plist' ? readPlist(root) : root;
  if (!['maxParticles', 'particleLifespan', 'emitterType'].some((key) => file.has(key)))
    throwInvalidDocument(file, EXPECTED);

  const radians = Math.PI / 180;
  const varied = (key: string, unit = 1, varianceKey = `${key}Variance`): Varied => ({
    value: file.number(key, 0) * unit + 0,
    variance: Math.abs(file.number(varianceKey, 0) * unit),
  });
  const unlessUnset = (key: string): Varied | null => (file.number(key, 0) === UNSET ? null : varied(key));
  const color = (key: string): VariedColor => {
    const channel = (name: string): Varied => varied(key + name, 1, `${key}Variance${name}`);
    return { red: channel('Red'), green: channel('Green'), blue: channel('Blue'), alpha: channel('Alpha') };
  };

  const maxParticles = Math.trunc(file.number('maxParticles', 0, 0));
  if (maxParticles > MAX_PARTICLES) file.throwInvalid('maxParticles', `at most ${MAX_PARTICLES}`);
  const lifespan = varied('particleLifespan');
  const duration = file.number('duration', 0);
  const textureFileName = file.string('textureFileName', '');
  const embeddedTexture = file.string('textureImageData', '').trim() ? readTexture(file) : null;
  return {
    name: file.name('configName', ''),
    mode: file.integer('emitterType', 0, 0, 1) === 0 ? 'gravity' : 'radius',
    maxParticles,
    emissionRate: lifespan.value > 0 ? maxParticles / lifespan.value : Infinity,
    duration: duration < 0 ? Infinity : duration,
    lifespan,
    x: varied('sourcePositionx', 1, 'sourcePositionVariancex'),
    y: varied('sourcePositiony', 1, 'sourcePositionVariancey'),
    angle: varied('angle', radians),
    startSize: varied('startParticleSize'),
    endSize: unlessUnset('finishParticleSize'),
    // Unlike its angles, cocos2d's rotations run clockwise.
    startRotation: varied('rotationStart', -radians),
    endRotation: varied('rotationEnd', -radians),
    startColor: color('startColor'),
    endColor: color('finishColor'),
    gravity: { x: file.number('gravityx', 0), y: file.number('gravityy', 0) },
    speed: varied('speed'),
    radialAcceleration: varied('radialAcceleration', 1, 'radialAccelVariance'),
    tangentialAcceleration: varied('tangentialAcceleration', 1, 'tangentialAccelVariance'),
    rotationIsDirection: file.boolean('rotationIsDir'),
    startRadius: varied('maxRadius'),
    endRadius: unlessUnset('minRadius'),
    angularSpeed: varied('rotatePerSecond', radians),
    yCoordFlipped: file.number('yCoordFlipped', 1) < 0 ? -1 : 1,
    blend: { source: file.integer('blendFuncSource', 0), destination: file.integer('blendFuncDestination', 0) },
    textureFileName,
    textureAddress: textureFileName && !embeddedTexture ? resolvePath(address, textureFileName) : null,
    embeddedTexture,
  };
}

function readTexture(file: Fields): EmbeddedImage {
  const key = 'textureImageData';
  const stored = readBase64(file, key);
  const bytes = isCompressed(stored)
    ? decompress(stored, FORMAT_LIMITS.inflatedBytes, (problem) => file.fail(`"${key}" ${problem}.`, key))
    : stored;
  try {
    const info = readImageInfo(bytes);
    return { ...info, bytes, pixels: info.type === 'tiff' ? decodeTiff(bytes).pixels : null };
  } catch (error) {
    if (error instanceof FormatError) file.fail(`In "${key}": ${error.reason}`, key);
    throw error;
  }
}
