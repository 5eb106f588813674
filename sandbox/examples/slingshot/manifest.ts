import { atlasAsset, type Loaded, sceneAsset, soundAsset, textureAsset } from 'hazel-web';
import { physicsAsset } from 'hazel-web/physics';
import { schemas } from './schemas.js';

/** The assets' folder, relative to the page in a browser and to the working folder in Node. */
export const base = 'sandbox/examples/slingshot/assets/';

/** Scene files, made in the editor. Run `npm run edit` to change them. */
export const LEVELS = [1, 2, 3].map((number) => sceneAsset(`level-${number}.scene.json`, { schemas }));

export const manifest = {
  physics: physicsAsset(),
  sprites: atlasAsset('sprites.json', { resolution: 2 }),
  beyond: textureAsset('beyond.png', { resolution: 2 }),
  music: soundAsset('music.wav'),
  shot: soundAsset('shot.wav'),
  knock: soundAsset('knock.wav'),
  wood: soundAsset('wood.wav'),
  stone: soundAsset('stone.wav'),
  glass: soundAsset('glass.wav'),
  imp: soundAsset('imp.wav'),
  won: soundAsset('won.wav'),
  lost: soundAsset('lost.wav'),
};

export type Assets = Loaded<typeof manifest>;
