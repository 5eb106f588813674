import { type Loaded, soundAsset } from 'hazel-web';
import { physicsAsset } from 'hazel-web/physics';

/** The pictures are drawn in code, and the sounds are borrowed from the other games. */
export const base = 'sandbox/examples/';

export const manifest = {
  physics: physicsAsset(),
  knock: soundAsset('slingshot/assets/knock.wav'),
  wreck: soundAsset('brave/assets/fall.wav'),
  won: soundAsset('shooter/assets/won.wav'),
};

export type Assets = Loaded<typeof manifest>;
