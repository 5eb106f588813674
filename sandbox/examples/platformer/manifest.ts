import { type Loaded, soundAsset, tileMapAsset } from 'hazel-web';

/** The assets' folder, relative to the page in a browser and to the working folder in Node. */
export const base = 'sandbox/examples/platformer/assets/';

export const manifest = {
  meadow: tileMapAsset('meadow.tmx', { filter: 'nearest' }),
  jump: soundAsset('jump.wav'),
  spring: soundAsset('spring.wav'),
  coin: soundAsset('coin.wav'),
  stomp: soundAsset('stomp.wav'),
  hurt: soundAsset('hurt.wav'),
  flag: soundAsset('flag.wav'),
  won: soundAsset('../../shooter/assets/won.wav'),
  lost: soundAsset('../../shooter/assets/lost.wav'),
};

export type Assets = Loaded<typeof manifest>;
