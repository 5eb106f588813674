import { Renderer2D } from '../../renderer/renderer-2d.js';
import { worldOpacityOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { SceneSystem } from '../../scene/scene-system.js';
import type { SceneView } from '../../scene/scene-view.js';
import { themeOf } from '../base/theme.js';
import { viewBoxOf, viewsOf } from '../base/views.js';
import { appFocusOf, hasFocus } from './focus.js';
import type { SceneSemantics } from './scene-semantics.js';

/** In view units. */
const [RING_GAP, RING_THICKNESS] = [2, 3];

/** Draws a ring around a scene's focused node, in each view that shows the node. */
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
    for (const view of viewsOf(scene)) if (view.shows(focus)) drawRing(gl, focus, view);
  }
}

function drawRing(gl: WebGL2RenderingContext, node: SceneNode, view: SceneView): void {
  const { center, width, height } = viewBoxOf(node, view);
  const { focusRing, cornerRadius } = themeOf(node);
  const margin = RING_GAP + RING_THICKNESS;
  const renderer = Renderer2D.for(gl);
  renderer.beginScene();
  renderer.drawRect(center.x, center.y, width + 2 * margin, height + 2 * margin, focusRing, {
    thickness: RING_THICKNESS,
    cornerRadius: cornerRadius + margin,
    opacity: worldOpacityOf(node),
  });
  renderer.endScene();
}
