import { Rect } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import type { RectStyle } from '../../renderer/graphics.js';
import { Renderer2D } from '../../renderer/renderer-2d.js';
import { worldOpacityOf } from '../../scene/graph/node-access.js';
import { SceneSystem } from '../../scene/scene-system.js';
import type { SceneView } from '../../scene/scene-view.js';
import { type ResolvedSkin, resolveSkin } from '../base/resolve-skin.js';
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
      const style = styleOf(theme, worldOpacityOf(focus), view.camera.zoom);
      const ring = cropToViewport(ringAround(viewBoxOf(focus, view), style), view, scene.app.window);
      const isCovered = views.some((front, at) => at > index && hidesPoint(front, ring.center));
      if (ring.width > 0 && ring.height > 0 && !isCovered) drawRing(gl, ring, theme, style);
    }
  }
}

/** How the ring is drawn. Lengths are in view units. */
interface RingStyle extends RectStyle {
  readonly skin: ResolvedSkin | undefined;
  /** The distance from the node to the ring's outer edge. */
  readonly margin: number;
}

/** A skin and a pixel-art ring grow with the zoom, so that their pixels match the widgets'. */
function styleOf(theme: Theme, opacity: number, zoom: number): RingStyle {
  const { pixelSize, cornerRadius, focusRingWidth } = theme;
  const scale = pixelSize ? zoom : 1;
  const thickness = scale * (focusRingWidth ?? themeLength(theme, THICKNESS));
  const margin = thickness + scale * themeLength(theme, GAP);
  const skin = resolveSkin(theme, 'focusRing', {}, { opacity, zoom });
  return {
    skin,
    margin,
    thickness,
    opacity,
    cornerRadius: pixelSize && !cornerRadius ? 0 : scale * cornerRadius + margin,
  };
}

/** A skin's padding says how far the ring reaches past the node. */
function ringAround({ x, y, width, height }: Rect, { skin, margin }: RingStyle): Rect {
  const { left, right, top, bottom } = skin?.padding ?? insetsOf(margin);
  return new Rect(x - left, y - bottom, width + (left + right), height + (top + bottom));
}

const hidesPoint = (view: SceneView, point: Vector2): boolean =>
  view.visible && view.background !== undefined && view.viewport.containsPoint(point);

function drawRing(gl: WebGL2RenderingContext, ring: Rect, { focusRing }: Theme, style: RingStyle): void {
  const renderer = Renderer2D.for(gl);
  renderer.beginScene();
  if (style.skin) style.skin.draw(renderer, ring);
  else renderer.drawRect(ring.center.x, ring.center.y, ring.width, ring.height, focusRing, style);
  renderer.endScene();
}
