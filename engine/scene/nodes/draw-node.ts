import { multiply } from 'gl-matrix/esm/mat4.js';
import { resetDrawState } from '../../core/gl-state.js';
import { forgetTarget } from '../../core/gl-target.js';
import { rememberTarget } from '../../gl/render-target.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import type { NodeData, RenderPass } from '../graph/node-data.js';
import { applyOptions } from '../graph/node-options.js';
import { rendererFor } from '../render/immediate-draw.js';
import { endPainting, useClip } from '../render/render-pass.js';
import { DrawableNode, type QuadOptions } from './sprite.js';

/** A node that draws itself at its place in the order. Override one hook or both. */
export class DrawNode extends DrawableNode {
  constructor(options?: QuadOptions) {
    super();
    this._data.painter = (pass) => {
      this.onDraw?.(rendererFor(pass, this._data));
      if (this.onRender) renderRaw(pass, this._data, (matrix) => this.onRender?.(pass.gl, matrix));
    };
    applyOptions(this, options);
  }

  /** Draws in the node's own space, under its tint and opacity. The renderer's scene is open; leave it so. */
  onDraw?(renderer: Renderer2D): void;

  /**
   * Draws with raw `gl` calls, from the state that a layer starts with, except that the stencil test may be clipping.
   * `matrix` takes the node's own space to clip space.
   */
  onRender?(gl: WebGL2RenderingContext, matrix: Float32Array): void;
}

/** The matrix from a node's own space to clip space. */
export function clipMatrixOf(pass: RenderPass, data: NodeData): Float32Array {
  const { a, b, c, d, tx, ty } = pass.worldTransformOf(data);
  const model = new Float32Array([a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, tx, ty, 0, 1]);
  return multiply(model, pass.viewProjection, model);
}

/** Hands the context over, and takes it back whatever was done with it. */
export function renderRaw(pass: RenderPass, data: NodeData, render: (matrix: Float32Array) => void): void {
  endPainting(pass);
  const goBack = rememberTarget(pass.gl);
  resetDrawState(pass.gl);
  forgetTarget(pass.gl);
  try {
    render(clipMatrixOf(pass, data));
  } finally {
    endPainting(pass);
    goBack();
    useClip(pass, pass.clip);
  }
}
