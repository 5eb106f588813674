import { getContextState } from '../core/context-state.js';
import { currentTarget, setStencilTest, setTarget } from '../core/gl-target.js';
import type { Size } from '../math/vector.js';
import { isRenderable } from './format-support.js';
import { clampToLimit } from './limits.js';
import { DEPTH_FORMAT, type FormatInfo, internalFormatOf } from './texture-formats.js';

/** What a `Framebuffer` is made of, whatever its size. */
export interface TargetLayout {
  /** The format of each colour attachment. */
  readonly formats: readonly FormatInfo[];
  readonly depth: boolean | 'texture';
  readonly samples: number;
}

/** The GL objects behind a `Framebuffer`. */
export interface RenderTarget {
  readonly layout: TargetLayout;
  /** The textures that receive the finished image: one for each colour attachment, then any depth texture. */
  readonly textures: readonly WebGLTexture[];
  /** The framebuffer that has `textures` attached. */
  readonly resolved: WebGLFramebuffer;
  /** The framebuffer to draw into. It is the same as `resolved` unless the target is multisampled. */
  readonly drawn: WebGLFramebuffer;
  readonly renderbuffers: readonly WebGLRenderbuffer[];
  /** The GPU memory of the renderbuffers. */
  readonly bytes: number;
  /** A bit for each colour attachment that is a draw buffer now. */
  drawBits: number;
}

const targetsByFramebuffer = /* @__PURE__ */ new WeakMap<WebGLFramebuffer, RenderTarget>();

/** Returns the target that drawing goes to now, if it is a `Framebuffer`'s. It takes one query at most. */
export function currentRenderTarget(gl: WebGL2RenderingContext): RenderTarget | undefined {
  const { target } = getContextState(gl);
  return targetsByFramebuffer.get(target ? target.framebuffer : gl.getParameter(gl.FRAMEBUFFER_BINDING));
}

/** Creates the framebuffers around the textures. Unless it throws, it leaves the framebuffer binding changed. */
export function createRenderTarget(
  gl: WebGL2RenderingContext,
  layout: TargetLayout,
  textures: readonly WebGLTexture[],
  { width, height }: Size,
): RenderTarget {
  const { formats, depth } = layout;
  if (!gl.isContextLost()) checkSupport(gl, formats);
  const samples = samplesOf(gl, layout);
  const pointOf = (index: number): number =>
    index < formats.length ? gl.COLOR_ATTACHMENT0 + index : gl.DEPTH_STENCIL_ATTACHMENT;

  const resolved = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, resolved);
  textures.forEach((texture, index) =>
    gl.framebufferTexture2D(gl.FRAMEBUFFER, pointOf(index), gl.TEXTURE_2D, texture, 0),
  );

  const drawn = samples > 0 ? gl.createFramebuffer() : resolved;
  gl.bindFramebuffer(gl.FRAMEBUFFER, drawn);
  let bytes = 0;
  const renderbuffers = (depth ? [...formats, DEPTH_FORMAT] : formats).flatMap((format, index) => {
    if (samples === 0 && index < textures.length) return [];
    const renderbuffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, internalFormatOf(gl, format), width, height);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, pointOf(index), gl.RENDERBUFFER, renderbuffer);
    bytes += width * height * format.bytes * Math.max(1, samples);
    return renderbuffer;
  });
  const target = { layout, textures, resolved, drawn, renderbuffers, bytes, drawBits: 1 };
  if (!gl.isContextLost()) targetsByFramebuffer.set(drawn, target);
  return target;
}

function checkSupport(gl: WebGL2RenderingContext, formats: readonly FormatInfo[]): void {
  const limit = clampToLimit(gl, formats.length, gl.MAX_DRAW_BUFFERS, 4);
  if (formats.length > limit)
    throw new RangeError(`Framebuffer: ${formats.length} attachments is over this device's limit of ${limit}.`);
  const refused = formats.find((format) => !isRenderable(gl, format))?.name;
  if (refused)
    throw new Error(`Framebuffer: this device cannot draw into ${refused}. Ask canRenderTo(gl, "${refused}") first.`);
}

/** All attachments need the same count. A device may allow a float format fewer samples than others, or none. */
function samplesOf(gl: WebGL2RenderingContext, { formats, samples }: TargetLayout): number {
  if (samples <= 1) return 0;
  const floatLimits = formats
    .filter((format) => format.Array === Float32Array)
    .map(
      (format) => gl.getInternalformatParameter(gl.RENDERBUFFER, internalFormatOf(gl, format), gl.SAMPLES)?.[0] ?? 0,
    );
  return Math.min(clampToLimit(gl, samples, gl.MAX_SAMPLES, 4), ...floatLimits);
}

/** Copies multisampled pixels into the textures. It may leave the framebuffer binding and the scissor test changed. */
export function resolveRenderTarget(gl: WebGL2RenderingContext, target: RenderTarget, { width, height }: Size): void {
  const { drawn, resolved, layout } = target;
  if (drawn === resolved) return;
  const blit = (mask: number): void => gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, mask, gl.NEAREST);
  gl.disable(gl.SCISSOR_TEST);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, drawn);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved);
  // A blit copies one attachment to every draw buffer. Going backwards leaves the first as the read buffer.
  for (let index = layout.formats.length - 1; index >= 0; index--) {
    gl.readBuffer(gl.COLOR_ATTACHMENT0 + index);
    gl.drawBuffers([...new Array<number>(index).fill(gl.NONE), gl.COLOR_ATTACHMENT0 + index]);
    blit(gl.COLOR_BUFFER_BIT);
  }
  if (layout.depth === 'texture') blit(gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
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
