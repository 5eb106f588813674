import { Rect } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import { Renderer2D } from '../../renderer/renderer-2d.js';
import { worldOpacityOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { SceneSystem } from '../../scene/scene-system.js';
import type { SceneView } from '../../scene/scene-view.js';
import { resolveSkin } from '../base/resolve-skin.js';
import { insetsOf } from '../base/skin-drawing.js';
import { type Theme, themeOf } from '../base/theme.js';
import { themeLength } from '../base/theme-lengths.js';
import { cropToViewport, viewBoxOf, viewsOf } from '../base/views.js';
import { appFocusOf, hasFocus } from './focus.js';
import type { SceneSemantics } from './scene-semantics.js';

/** The ring's thickness, and the space between the node and the ring, in view units. */
const [THICKNESS, GAP] = [3, 2];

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
    const [views, theme] = [viewsOf(scene), themeOf(focus)];
    if (theme.focusRingWidth === 0) return;
    for (const [index, view] of views.entries()) {
      if (!view.shows(focus)) continue;
      const ring = cropToViewport(ringAround(viewBoxOf(focus, view), theme), view, scene.app.window);
      const isCovered = views.some((front, at) => at > index && hidesPoint(front, ring.center));
      if (ring.width > 0 && ring.height > 0 && !isCovered) drawRing(gl, focus, ring);
    }
  }
}

const thicknessOf = (theme: Theme): number => theme.focusRingWidth ?? themeLength(theme, THICKNESS);
const marginOf = (theme: Theme): number => thicknessOf(theme) + themeLength(theme, GAP);

/** A skin's padding says how far the ring reaches past the node. */
function ringAround({ x, y, width, height }: Rect, theme: Theme): Rect {
  const { left, right, top, bottom } = resolveSkin(theme, 'focusRing')?.padding ?? insetsOf(marginOf(theme));
  return new Rect(x - left, y - bottom, width + (left + right), height + (top + bottom));
}

const hidesPoint = (view: SceneView, point: Vector2): boolean =>
  view.visible && view.background !== undefined && view.viewport.containsPoint(point);

function drawRing(gl: WebGL2RenderingContext, node: SceneNode, ring: Rect): void {
  const [theme, opacity, renderer] = [themeOf(node), worldOpacityOf(node), Renderer2D.for(gl)];
  const { focusRing, cornerRadius, pixelSize } = theme;
  const skin = resolveSkin(theme, 'focusRing', {}, opacity);
  renderer.beginScene();
  if (skin) skin.draw(renderer, ring);
  else
    renderer.drawRect(ring.center.x, ring.center.y, ring.width, ring.height, focusRing, {
      thickness: thicknessOf(theme),
      cornerRadius: pixelSize && cornerRadius === 0 ? 0 : cornerRadius + marginOf(theme),
      opacity,
    });
  renderer.endScene();
}
