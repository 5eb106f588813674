import { atlasAsset, type Loaded, soundAsset, textureAsset } from 'hazel-web';
import { physicsAsset } from 'hazel-web/physics';

/** The assets' folder, relative to the page in a browser and to the working folder in Node. */
export const base = 'sandbox/examples/slingshot/assets/';

export const manifest = {
  physics: physicsAsset(),
  sprites: atlasAsset('sprites.json', { resolution: 2 }),
  valley: textureAsset('valley.png'),
  music: soundAsset('music.wav'),
  shot: soundAsset('shot.wav'),
  knock: soundAsset('knock.wav'),
  wood: soundAsset('wood.wav'),
  stone: soundAsset('stone.wav'),
  glass: soundAsset('glass.wav'),
  imp: soundAsset('imp.wav'),
  won: soundAsset('../../shooter/assets/won.wav'),
  lost: soundAsset('../../shooter/assets/lost.wav'),
};

export type Assets = Loaded<typeof manifest>;
