import { atlasAsset, bitmapFontAsset, type Loaded, soundAsset, tileMapAsset } from 'hazel-web';

/** Where the page finds the assets. */
export const ASSET_FOLDER = 'sandbox/examples/adventure/assets/';

const pixelArt = { filter: 'nearest' } as const;

const sounds = {
  swing: soundAsset('sounds/swing.wav'),
  hit: soundAsset('sounds/hit.wav'),
  hurt: soundAsset('sounds/hurt.wav'),
  enemyDies: soundAsset('sounds/enemy-dies.wav'),
  pot: soundAsset('sounds/pot.wav'),
  push: soundAsset('sounds/push.wav'),
  plate: soundAsset('sounds/plate.wav'),
  gate: soundAsset('sounds/gate.wav'),
  chest: soundAsset('sounds/chest.wav'),
  coin: soundAsset('sounds/coin.wav'),
  fanfare: soundAsset('sounds/fanfare.wav'),
  potion: soundAsset('sounds/potion.wav'),
  blip: soundAsset('sounds/blip.wav'),
  menuMove: soundAsset('sounds/menu-move.wav'),
  menuChoose: soundAsset('sounds/menu-choose.wav'),
  slam: soundAsset('sounds/slam.wav'),
  roar: soundAsset('sounds/roar.wav'),
  ignite: soundAsset('sounds/ignite.wav'),
  locked: soundAsset('sounds/locked.wav'),
  fire: soundAsset('sounds/fire.wav'),
  water: soundAsset('sounds/water.wav'),
  anvil: soundAsset('sounds/anvil.wav'),
  meow: soundAsset('sounds/meow.wav'),
};

export const manifest = {
  sprites: atlasAsset('sprites.json', pixelArt),
  ui: atlasAsset('ui.json', pixelArt),
  font: bitmapFontAsset('font.fnt', pixelArt),
  village: tileMapAsset('village.tmj', pixelArt),
  cave: tileMapAsset('cave.tmj', pixelArt),
  lair: tileMapAsset('lair.tmj', pixelArt),
  ...sounds,
};

/** The music is most of the download, so it loads while the game plays. */
export const tunes = {
  village: soundAsset('music/village.wav'),
  cave: soundAsset('music/cave.wav'),
  boss: soundAsset('music/boss.wav'),
  ending: soundAsset('music/ending.wav'),
};

export type Assets = Loaded<typeof manifest>;
export type SoundName = keyof typeof sounds;
export type Tune = keyof typeof tunes;
