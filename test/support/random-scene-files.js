import { blockFont } from './block-font.js';
import { plistOf, pngOf } from './sample-files.js';

const dataUrlOf = (content) => `data:application/octet-stream;base64,${Buffer.from(content).toString('base64')}`;

/** The files of random scenes that the sandbox does not have, each as its type of asset and a data URL. */
export function generatedFiles() {
  const spark = {
    maxParticles: 20,
    particleLifespan: 0.5,
    duration: -1,
    speed: 60,
    angleVariance: 180,
    startParticleSize: 8,
    startColorRed: 1,
    startColorAlpha: 1,
    blendFuncSource: 770,
    blendFuncDestination: 1,
    textureImageData: pngOf(2, 2).toString('base64'),
  };
  return {
    spark: ['particles', dataUrlOf(plistOf(spark))],
    block: ['webFont', dataUrlOf(blockFont())],
    lookupTable: ['texture', dataUrlOf(pngOf(16, 4, (x, y) => x * 0x100010 + y * 0x5000))],
  };
}
