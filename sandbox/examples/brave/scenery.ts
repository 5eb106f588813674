import { type Atlas, DrawNode, type Renderer2D } from 'hazel-web';

/** Each picture, the height of its bottom edge, and the share of the camera's motion that it shows. */
const PLANES = [
  ['sky', 240, 0],
  ['mountains', 260, 0.15],
  ['forest', 260, 0.5],
  ['road', 0, 1],
] as const;

/** Planes that scroll at different speeds. It reads the camera as it draws, so it never lags a frame. */
export class Scenery extends DrawNode {
  constructor(private readonly atlas: Atlas) {
    super();
  }

  override onDraw(renderer: Renderer2D): void {
    const x = this.scene?.camera.x ?? 0;
    for (const [name, bottom, share] of PLANES) {
      const picture = this.atlas.get(name);
      renderer.drawTiled(picture, x, bottom + picture.height / 2, 800, picture.height, { offsetX: -x * share });
    }
  }
}
