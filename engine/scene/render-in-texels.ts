import { checkNonNegative, describe } from '../checks/checks.js';
import { viewSizeOf } from '../core/context-state.js';
import { resetEngineState } from '../core/gl-state.js';
import { currentViewport } from '../core/gl-target.js';
import type { LayerBehavior } from '../core/layer.js';
import { addLayerHooks } from '../core/layer-hooks.js';
import { Framebuffer } from '../gl/framebuffer.js';
import type { Color } from '../math/color.js';
import { Renderer2D } from '../renderer/renderer-2d.js';
import { SceneLayer } from './scene-layer.js';

const targets = /* @__PURE__ */ new WeakMap<SceneLayer, TexelTarget>();

/**
 * Draws a scene with one pixel for each texel, and enlarges the picture with no smoothing. Lights, shadows, filters and
 * turned sprites are then as coarse as the art, and cost only what that many pixels cost.
 * @param texelSize The size of a texel in view units, 1 by default, or 0 to draw at the screen's resolution again.
 */
export function renderInTexels(scene: SceneLayer, texelSize = 1): void {
  if (!(scene instanceof SceneLayer))
    throw new TypeError(`renderInTexels: expected a SceneLayer, but got ${describe(scene)}.`);
  checkNonNegative('renderInTexels: texelSize', texelSize);
  const target = targets.get(scene) ?? new TexelTarget(scene);
  targets.set(scene, target);
  target.texelSize = texelSize;
  if (scene.isAttached) scene.app.requestFrame();
}

/** Sends a scene's drawing to a small framebuffer, and then draws that over the layers below. */
class TexelTarget {
  texelSize = 0;
  readonly #framebuffer = new Framebuffer({ width: 1, height: 1, filter: 'nearest' });

  constructor(scene: SceneLayer) {
    addLayerHooks(scene, { onDetach: () => this.#framebuffer.dispose() });
    const inner = scene._behavior as LayerBehavior;
    scene._behavior = {
      ...inner,
      // Text, light maps and filters take their resolution from the target that is bound as a scene prepares.
      beforeRender: (gl) => void this.#redirect(gl, () => inner.beforeRender?.(gl)),
      render: (gl) => {
        if (this.#redirect(gl, () => inner.render(gl), 0x000000)) this.#enlarge(gl);
      },
    };
  }

  /** Runs `draw` with the framebuffer bound, unless that would save no pixels. Returns whether it was bound. */
  #redirect(gl: WebGL2RenderingContext, draw: () => void, clearColor?: Color): boolean {
    const framebuffer = this.#framebuffer;
    const { width, height } = viewSizeOf(gl);
    const [columns, rows] = [width, height].map((length) => Math.max(1, Math.round(length / this.texelSize)));
    if (this.texelSize === 0 || columns >= currentViewport(gl).width) {
      framebuffer.dispose();
      draw();
      return false;
    }
    framebuffer.resize(columns, rows);
    framebuffer.bind(gl, clearColor, 0);
    try {
      draw();
    } finally {
      framebuffer.unbind(gl);
    }
    return true;
  }

  #enlarge(gl: WebGL2RenderingContext): void {
    const { width, height } = viewSizeOf(gl);
    resetEngineState(gl);
    const renderer = Renderer2D.for(gl);
    renderer.beginScene();
    renderer.drawTexture(this.#framebuffer.texture, width / 2, height / 2, width, height);
    renderer.endScene();
  }
}
