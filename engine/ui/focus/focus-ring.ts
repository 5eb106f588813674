import { Rect } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import { Renderer2D } from '../../renderer/renderer-2d.js';
import { worldOpacityOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { SceneSystem } from '../../scene/scene-system.js';
import type { SceneView } from '../../scene/scene-view.js';
import { themeOf } from '../base/theme.js';
import { cropToViewport, viewBoxOf, viewsOf } from '../base/views.js';
import { appFocusOf, hasFocus } from './focus.js';
import type { SceneSemantics } from './scene-semantics.js';

/** The ring's thickness, and the distance from the node to the ring's outer edge, in view units. */
const [THICKNESS, MARGIN] = [3, 5];

/** Draws a ring around a scene's focused node, in each view that shows the node, and within that view's viewport. */
export class FocusRing extends SceneSystem {
  override usesRawGl = false;
  readonly #sceneSemantics: SceneSemantics;

  constructor(sceneSemantics: SceneSemantics) {
    super();
    this.#sceneSemantics = sceneSemantics;
  }

  override onRender(gl: WebGL2RenderingContext): void {
    const { focus, scene } = this.#sceneSemantics;
    if (!focus || !hasFocus(focus) || !appFocusOf(scene.app).showsRing) return;
    const views = viewsOf(scene);
    for (const [index, view] of views.entries()) {
      if (!view.shows(focus)) continue;
      const ring = cropToViewport(ringAround(viewBoxOf(focus, view)), view, scene.app.window);
      const isCovered = views.some((front, at) => at > index && hidesPoint(front, ring.center));
      if (ring.width > 0 && ring.height > 0 && !isCovered) drawRing(gl, focus, ring);
    }
  }
}

const ringAround = ({ x, y, width, height }: Rect): Rect =>
  new Rect(x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN);

const hidesPoint = (view: SceneView, point: Vector2): boolean =>
  view.visible && view.background !== undefined && view.viewport.containsPoint(point);

function drawRing(gl: WebGL2RenderingContext, node: SceneNode, { center, width, height }: Rect): void {
  const { focusRing, cornerRadius } = themeOf(node);
  const renderer = Renderer2D.for(gl);
  renderer.beginScene();
  renderer.drawRect(center.x, center.y, width, height, focusRing, {
    thickness: THICKNESS,
    cornerRadius: cornerRadius + MARGIN,
    opacity: worldOpacityOf(node),
  });
  renderer.endScene();
}
