import { getContextState } from '../core/context-state.js';
import { currentTarget, setStencilTest, setTarget } from '../core/gl-target.js';
import type { Size } from '../math/vector.js';
import { clampToLimit } from './limits.js';

/** The GL objects behind a `Framebuffer`. */
export interface RenderTarget {
  /** The texture that receives the finished image. */
  readonly color: WebGLTexture;
  /** The framebuffer that has `color` attached. */
  readonly resolved: WebGLFramebuffer;
  /** The framebuffer to draw into. It is the same as `resolved` unless the target is multisampled. */
  readonly drawn: WebGLFramebuffer;
  readonly renderbuffers: readonly WebGLRenderbuffer[];
  /** The GPU memory of the renderbuffers. */
  readonly bytes: number;
}

/** Creates the framebuffers around a colour texture. It leaves the framebuffer binding changed. */
export function createRenderTarget(
  gl: WebGL2RenderingContext,
  color: WebGLTexture,
  size: Size,
  wantedSamples: number,
): RenderTarget {
  const samples = wantedSamples > 1 ? clampToLimit(gl, wantedSamples, gl.MAX_SAMPLES, 4) : 0;
  const attach = (attachment: number, format: number): WebGLRenderbuffer => {
    const renderbuffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, size.width, size.height);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffer);
    return renderbuffer;
  };

  const resolved = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, resolved);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, color, 0);
  const drawn = samples > 0 ? gl.createFramebuffer() : resolved;
  gl.bindFramebuffer(gl.FRAMEBUFFER, drawn);
  const renderbuffers = [attach(gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8)];
  if (samples > 0) renderbuffers.push(attach(gl.COLOR_ATTACHMENT0, gl.RGBA8));
  const bytes = renderbuffers.length * size.width * size.height * 4 * Math.max(1, samples);
  return { color, resolved, drawn, renderbuffers, bytes };
}

export function deleteRenderTarget(gl: WebGL2RenderingContext, { resolved, drawn, renderbuffers }: RenderTarget): void {
  gl.deleteFramebuffer(resolved);
  if (drawn !== resolved) gl.deleteFramebuffer(drawn);
  for (const renderbuffer of renderbuffers) gl.deleteRenderbuffer(renderbuffer);
}

/** Notes where drawing goes now, and how it is clipped. Returns a function that goes back there. */
export function rememberTarget(gl: WebGL2RenderingContext): () => void {
  const target = currentTarget(gl);
  const isStencilTestOn = target.isUntracked ? gl.isEnabled(gl.STENCIL_TEST) : !!getContextState(gl).isStencilTestOn;
  const { givenTarget } = getContextState(gl);
  return () => {
    setTarget(gl, target);
    getContextState(gl).givenTarget = givenTarget;
    setStencilTest(gl, isStencilTestOn);
  };
}
