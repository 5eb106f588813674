import type { RectLike } from '../math/rect.js';
import { getContextState, type TargetState } from './context-state.js';

// Safari answers `getParameter` and `isEnabled` only after a wait for its GPU process. So the engine tracks where
// drawing goes, and asks GL only while a user's raw calls may have changed that.

export type { TargetState };

/** Returns where drawing goes now. Pass the result to `setTarget` to go back there. */
export function currentTarget(gl: WebGL2RenderingContext): TargetState {
  const { target, layerTarget } = getContextState(gl);
  if (target) return target;
  const framebuffer = gl.getParameter(gl.FRAMEBUFFER_BINDING);
  return {
    framebuffer,
    viewport: queryRect(gl, gl.VIEWPORT),
    scissor: gl.isEnabled(gl.SCISSOR_TEST) ? queryRect(gl, gl.SCISSOR_BOX) : undefined,
    isOpaque: !framebuffer && !!layerTarget?.isOpaque,
    isUntracked: true,
  };
}

/** Returns the viewport of `currentTarget`, with one query at most. */
export function currentViewport(gl: WebGL2RenderingContext): Readonly<RectLike> {
  return getContextState(gl).target?.viewport ?? queryRect(gl, gl.VIEWPORT);
}

/** Returns `isOpaque` of `currentTarget`, with one query at most. */
export function isTargetOpaque(gl: WebGL2RenderingContext): boolean {
  const { target, layerTarget } = getContextState(gl);
  return target ? target.isOpaque : !!layerTarget?.isOpaque && !gl.getParameter(gl.FRAMEBUFFER_BINDING);
}

/**
 * Binds the framebuffer, sets the viewport and the scissor, and tracks the target from now on. Going back to a target
 * that was queried from GL ends the tracking again, because the user's raw code is about to continue.
 */
export function setTarget(gl: WebGL2RenderingContext, target: TargetState): void {
  const { viewport, scissor } = target;
  gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
  gl.viewport(viewport.x, viewport.y, viewport.width, viewport.height);
  if (scissor) {
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(scissor.x, scissor.y, scissor.width, scissor.height);
  } else gl.disable(gl.SCISSOR_TEST);
  getContextState(gl).givenTarget = target;
  getContextState(gl).target = target.isUntracked ? undefined : target;
}

/** Ends the tracking until the next `setTarget`. Call it before any code that may make a user's raw GL calls. */
export function forgetTarget(gl: WebGL2RenderingContext): void {
  getContextState(gl).target = undefined;
}

/** Tracks the layer's own target again. The engine's layers call it first in `onRender`, where no user's code has run. */
export function trackLayerTarget(gl: WebGL2RenderingContext): void {
  const state = getContextState(gl);
  state.target = state.layerTarget;
}

/** Turns the stencil test on or off. Engine code must switch the test here, so that `Framebuffer.unbind` can restore it. */
export function setStencilTest(gl: WebGL2RenderingContext, isOn: boolean): void {
  getContextState(gl).isStencilTestOn = isOn;
  if (isOn) gl.enable(gl.STENCIL_TEST);
  else gl.disable(gl.STENCIL_TEST);
}

function queryRect(gl: WebGL2RenderingContext, name: number): RectLike {
  // A lost context answers null.
  const [x, y, width, height] = gl.getParameter(name) ?? [0, 0, 1, 1];
  return { x, y, width, height };
}
