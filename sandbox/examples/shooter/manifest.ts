import { atlasAsset, type Loaded, soundAsset, textureAsset } from 'hazel-web';

/** The assets' folder, relative to the page in a browser and to the working folder in Node. */
export const base = 'sandbox/examples/shooter/assets/';

export const manifest = {
  sprites: atlasAsset('sprites.json', { resolution: 2 }),
  space: textureAsset('space.png', { resolution: 2 }),
  music: soundAsset('music.wav'),
  shot: soundAsset('shot.wav'),
  blast: soundAsset('blast.wav'),
  breach: soundAsset('breach.wav'),
  won: soundAsset('won.wav'),
  lost: soundAsset('lost.wav'),
};

export type Assets = Loaded<typeof manifest>;
