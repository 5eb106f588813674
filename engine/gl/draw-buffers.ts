import { getContextState } from '../core/context-state.js';
import { allowsBlending, isFloat32 } from './format-support.js';
import { currentRenderTarget, type RenderTarget, type TargetLayout } from './render-target.js';
import { findOutputs, fragmentStages, type ShaderOutput } from './shader-outputs.js';

// WebGL refuses a draw unless the program has an output of the right type for every draw buffer. So while a program
// draws into several attachments, the draw buffers are only those that it writes, and the others keep their pixels.

/** A bit for each colour attachment. */
export const ALL_ATTACHMENTS = -1;

const QUAD_OUTPUTS: readonly ShaderOutput[] = [{ name: 'colour', location: 0, scalar: 'float' }];

/** Makes draws fit the layout that is being bound. Returns a function that undoes this. Plain colour needs no fitting. */
export function fitDrawsTo(gl: WebGL2RenderingContext, { formats }: TargetLayout): () => void {
  const state = getContextState(gl);
  const previous = state.selectOutputs;
  const isPlain = formats.length <= 1 && formats.every((format) => format.scalar === 'float' && !isFloat32(format));
  state.selectOutputs = isPlain ? undefined : selectOutputs;
  return () => {
    state.selectOutputs = previous;
  };
}

/** The target must be bound. */
export function setDrawBuffers(gl: WebGL2RenderingContext, target: RenderTarget, bits: number): void {
  const { formats } = target.layout;
  // A user may have added attachments to a plain framebuffer with raw calls, and their draw buffers stay.
  const isUnchanged = formats.length === 1 && (bits & 1) === (target.drawBits & 1);
  target.drawBits = bits;
  if (isUnchanged) return;
  gl.drawBuffers(formats.map((_, index) => ((bits >> index) & 1 ? gl.COLOR_ATTACHMENT0 + index : gl.NONE)));
}

function selectOutputs(gl: WebGL2RenderingContext, program?: WebGLProgram): void {
  const target = currentRenderTarget(gl);
  if (!target || gl.isContextLost()) return;
  const written = target.drawBits;
  setDrawBuffers(gl, target, program ? bitsWrittenBy(gl, program, target.layout) : ALL_ATTACHMENTS);
  if (!program) checkBlending(gl, target.layout, written);
}

function bitsWrittenBy(gl: WebGL2RenderingContext, program: WebGLProgram, { formats }: TargetLayout): number {
  const stage = fragmentStages.get(program);
  const outputs = stage ? (stage.outputs ??= findOutputs(gl, program, stage.text)) : QUAD_OUTPUTS;
  let bits = 0;
  for (const { name, location, scalar } of outputs) {
    const format = formats[location];
    if (!format) continue;
    bits |= 1 << location;
    if (!scalar || scalar === format.scalar) continue;
    throw new TypeError(
      stage
        ? `Shader "${stage.shaderName}": the output "${name}" is of type ${scalar}, but attachment ${location} of the ` +
            `framebuffer is ${format.name}. Declare the output as ${format.scalar}, or give it another location.`
        : `Framebuffer: Renderer2D and scenes draw colours into attachment 0, which is ${format.name}. ` +
            'List a colour format first.',
    );
  }
  return bits;
}

function checkBlending(gl: WebGL2RenderingContext, { formats }: TargetLayout, written: number): void {
  const refused = formats.find((format, index) => (written >> index) & 1 && !allowsBlending(gl, format));
  if (!refused || !gl.isEnabled(gl.BLEND)) return;
  throw new Error(
    `Framebuffer: this device cannot blend into ${refused.name}, so nothing was drawn. ` +
      'Use a 16f format, or call gl.disable(gl.BLEND) and draw with a Shader.',
  );
}
