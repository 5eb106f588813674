import { atlasAsset, type Loaded, soundAsset } from 'hazel-web';

/** The assets' folder, relative to the page in a browser and to the working folder in Node. */
export const base = 'sandbox/examples/brave/assets/';

export const manifest = {
  knight: atlasAsset('knight.json', { resolution: 2 }),
  goblin: atlasAsset('goblin.json', { resolution: 2 }),
  scenery: atlasAsset('scenery.json', { resolution: 2 }),
  music: soundAsset('music.wav'),
  swing: soundAsset('swing.wav'),
  hit: soundAsset('hit.wav'),
  fall: soundAsset('fall.wav'),
  won: soundAsset('won.wav'),
  lost: soundAsset('lost.wav'),
};

export type Assets = Loaded<typeof manifest>;
