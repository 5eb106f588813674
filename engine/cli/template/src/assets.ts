import { type Loaded, sceneAsset, textureAsset } from 'hazel-web';
import { schemas } from './schemas.js';

/** Files in public/assets. A resolution of 2 is for art drawn at twice its size, to stay sharp on a phone. */
export const manifest = {
  level: sceneAsset('meadow.scene.json', { schemas }),
  sky: textureAsset('sky.svg'),
  firefly: textureAsset('firefly.svg', { resolution: 2 }),
  star: textureAsset('star.svg', { resolution: 2 }),
};

export type Assets = Loaded<typeof manifest>;
