import { type Atlas, Drawing, Parallax, SceneNode } from 'hazel-web';
import { fillAbove, tileAcross, tileBelow } from '../../kit/backdrop.js';

/** Each plane's texture, the height of its bottom edge, and its parallax factor. */
const PLANES = [
  ['sky', 240, 0.04],
  ['sun', 332, 0],
  ['mountains', 260, 0.15],
  ['forest', 260, 0.5],
  ['road', 0, 1],
] as const;
const [SKY_TOP, ZENITH] = [600, 0x3d4b8f];

/** Planes that repeat without end, each scrolling at its own speed. A tall view gets more sky and a meadow. */
export function createScenery(atlas: Atlas): SceneNode {
  const scenery = new SceneNode({ name: 'scenery' });
  for (const [name, bottom, factorX] of PLANES) {
    const texture = atlas.get(name);
    const plane = scenery.addChild(new SceneNode({ name, x: -400 }));
    plane.addComponent(new Parallax({ factorX }));
    new Drawing(plane, (graphics) => {
      if (name === 'sun') return graphics.drawTexture(texture, 520, bottom + texture.height / 2);
      if (name === 'sky') fillAbove(graphics, SKY_TOP - 1, ZENITH);
      if (name === 'road') tileBelow(graphics, atlas.get('meadow'), 1);
      tileAcross(graphics, texture, bottom);
    });
  }
  return scenery;
}
