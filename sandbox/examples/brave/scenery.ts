import { type Atlas, DrawNode, type Renderer2D } from 'hazel-web';

/** Each plane's texture, the height of its bottom edge, and its parallax factor. */
const PLANES = [
  ['sky', 240, 0],
  ['mountains', 260, 0.15],
  ['forest', 260, 0.5],
  ['road', 0, 1],
] as const;

/** Parallax planes. The node reads the camera as it draws, so it never lags a frame. */
export class Scenery extends DrawNode {
  constructor(private readonly atlas: Atlas) {
    super();
  }

  override onDraw(renderer: Renderer2D): void {
    const x = this.scene?.camera.x ?? 0;
    for (const [name, bottom, parallax] of PLANES) {
      const texture = this.atlas.get(name);
      renderer.drawTiled(texture, x, bottom + texture.height / 2, 800, texture.height, { offsetX: -x * parallax });
    }
  }
}
