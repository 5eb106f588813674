import { type Atlas, Drawing, Parallax, SceneNode } from 'hazel-web';

/** Each plane's texture, the height of its bottom edge, and its parallax factor. */
const PLANES = [
  ['sky', 240, 0],
  ['mountains', 260, 0.15],
  ['forest', 260, 0.5],
  ['road', 0, 1],
] as const;

/** Planes that repeat without end, each scrolling at its own speed. */
export function createScenery(atlas: Atlas): SceneNode {
  const scenery = new SceneNode({ name: 'scenery' });
  for (const [name, bottom, factorX] of PLANES) {
    const texture = atlas.get(name);
    const plane = scenery.addChild(new SceneNode({ name, x: -400, y: bottom + texture.height / 2 }));
    plane.addComponent(new Parallax({ factorX }));
    new Drawing(plane, (graphics) => {
      const { x, width } = graphics.visibleRect;
      graphics.drawTiled(texture, x + width / 2, 0, width, texture.height, { offsetX: -x });
    });
  }
  return scenery;
}
