// One small asset of each kind whose files name other files.
import * as hz from 'hazel-web';
import { atlasOf, frameOf, plistOf } from './sample-files.js';

export const fontOf = (...pages) =>
  `info size=8\ncommon lineHeight=8 base=8\n${pages.map((file, id) => `page id=${id} file="${file}"\n`).join('')}char id=65 x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=4 page=0\n`;

export const tilesetOf = (image, more = '') =>
  `<tileset ${more} name="set" tilewidth="4" tileheight="4"><image source="${image}"/></tileset>`;

export const tmxOf = (inside) => `<map width="1" height="1" tilewidth="4" tileheight="4">${inside}</map>`;

/** For each kind: its asset function, a file that names one image, and the texture of that image in the loaded value. */
export const KINDS = [
  [hz.atlasAsset, (image) => atlasOf(image, { a: frameOf(0, 0, 4, 4) }), (atlas) => atlas.textures[0]],
  [hz.bitmapFontAsset, fontOf, (font) => font.pages[0]],
  [hz.tileMapAsset, (image) => tmxOf(tilesetOf(image, 'firstgid="1"')), ({ textures }) => [...textures.values()][0]],
  [hz.particlesAsset, (image) => plistOf({ maxParticles: 1, textureFileName: image }), ({ texture }) => texture],
];

/** Loads one asset in a new headless app. */
export async function loadOne(asset, options) {
  return (await hz.loaderOf(new hz.Application(new hz.HeadlessWindow())).load({ asset }, options)).asset;
}
