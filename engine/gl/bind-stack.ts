import { getContextState } from '../core/context-state.js';
import { setStencilTest, setTarget } from '../core/gl-target.js';
import type { Size } from '../math/vector.js';
import { ALL_ATTACHMENTS, fitDrawsTo, setDrawBuffers } from './draw-buffers.js';
import type { RenderTarget, TargetLayout } from './render-target.js';

/** A program may bind on every frame and never unbind, so only this many binds are remembered. */
const MAX_DEPTH = 16;

/** The calls of one framebuffer's `bind` that await their `unbind`. */
export class BindStack {
  readonly #binds: { gl: WebGL2RenderingContext; restore: () => void }[] = [];

  /** The context of the last bind that is still open. */
  get context(): WebGL2RenderingContext | undefined {
    return this.#binds.at(-1)?.gl;
  }

  push(gl: WebGL2RenderingContext, layout: TargetLayout, restoreTarget: () => void): void {
    const restoreDraws = fitDrawsTo(gl, layout);
    const restore = (): void => {
      restoreTarget();
      restoreDraws();
    };
    if (this.#binds.push({ gl, restore }) > MAX_DEPTH) this.#binds.shift();
  }

  /** Returns the function that undoes the last bind, or undefined if none is open. */
  pop(): (() => void) | undefined {
    return this.#binds.pop()?.restore;
  }
}

/** Sends drawing to every pixel and attachment of the target, and returns the target. */
export function enterRenderTarget(
  gl: WebGL2RenderingContext,
  target: RenderTarget,
  { width, height }: Size,
): RenderTarget {
  setTarget(gl, {
    framebuffer: target.drawn,
    viewport: { x: 0, y: 0, width, height },
    scissor: undefined,
    isOpaque: false,
    isUntracked: !getContextState(gl).target,
  });
  setStencilTest(gl, false);
  setDrawBuffers(gl, target, ALL_ATTACHMENTS);
  return target;
}
