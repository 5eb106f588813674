import { checkPositive, describe } from '../../checks/checks.js';
import { getContextState } from '../../core/context-state.js';
import { Framebuffer } from '../../gl/framebuffer.js';
import type { RectLike } from '../../math/rect.js';
import { SceneNode } from '../graph/scene-node.js';
import { rectangleOf } from '../graph/world-transform.js';
import { TextureView } from '../render/texture-view.js';
import { nextRenderId } from '../render/view-renderer.js';

/** A view's buffers take about 200 kB, so only this many are kept for later calls. */
const MAX_KEPT_VIEWS = 64;

/** Both keys are weak, so a view keeps neither its node nor its framebuffer alive. */
const views = /* @__PURE__ */ new WeakMap<SceneNode, WeakMap<Framebuffer, KeptView>>();
/** The views that hold buffers, the least recently used first. */
const recent = /* @__PURE__ */ new Set<WeakRef<TextureView>>();

interface KeptView {
  readonly view: TextureView;
  readonly reference: WeakRef<TextureView>;
}

/**
 * Draws a node and its descendants into a framebuffer, over a clear background. `area` is the part of the node's own
 * space that fills it: the node's rectangle by default. The node need not be in a scene, nor visible itself.
 */
export function drawToFramebuffer(
  gl: WebGL2RenderingContext,
  node: SceneNode,
  target: Framebuffer,
  area?: Readonly<RectLike>,
): void {
  if (!(node instanceof SceneNode))
    throw new TypeError(`drawToFramebuffer: expected a SceneNode, but got ${describe(node)}.`);
  if (!(target instanceof Framebuffer))
    throw new TypeError(`drawToFramebuffer: expected a Framebuffer, but got ${describe(target)}.`);
  const shown = area ?? rectangleOf(node._data);
  checkPositive("drawToFramebuffer: the area's width and height", Math.min(shown.width, shown.height));
  const restoreStencil = rememberStencil(gl);
  try {
    viewFor(node, target).draw(gl, node._data, shown, nextRenderId(), false);
  } finally {
    restoreStencil?.();
  }
}

/** The caller may be a hook within a clip or a mask, whose stencil settings the subtree's own clips would replace. */
function rememberStencil(gl: WebGL2RenderingContext): (() => void) | undefined {
  const { target, isStencilTestOn } = getContextState(gl);
  if (!(target ? isStencilTestOn : gl.isEnabled(gl.STENCIL_TEST))) return undefined;
  const read = (...names: number[]): number[] => names.map((name) => gl.getParameter(name));
  const [test, reference, tested] = read(gl.STENCIL_FUNC, gl.STENCIL_REF, gl.STENCIL_VALUE_MASK);
  const [onFail, onDepthFail, onPass] = read(gl.STENCIL_FAIL, gl.STENCIL_PASS_DEPTH_FAIL, gl.STENCIL_PASS_DEPTH_PASS);
  const [written] = read(gl.STENCIL_WRITEMASK);
  return () => {
    gl.stencilFunc(test, reference, tested);
    gl.stencilOp(onFail, onDepthFail, onPass);
    gl.stencilMask(written);
  };
}

function viewFor(node: SceneNode, target: Framebuffer): TextureView {
  const byTarget = views.get(node) ?? new WeakMap<Framebuffer, KeptView>();
  views.set(node, byTarget);
  let kept = byTarget.get(target);
  if (!kept) {
    const view = new TextureView(target);
    byTarget.set(target, (kept = { view, reference: new WeakRef(view) }));
  }
  recent.delete(kept.reference);
  recent.add(kept.reference);
  for (const oldest of recent) {
    if (recent.size <= MAX_KEPT_VIEWS) break;
    oldest.deref()?.release();
    recent.delete(oldest);
  }
  return kept.view;
}
