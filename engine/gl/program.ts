import { createUniformSetters } from 'twgl.js';
import { assemble, explainCompileError, type StageSource } from './shader-source.js';

export interface UniformSetter {
  (value: unknown): void;
  readonly location: WebGLUniformLocation;
}

export interface Program {
  readonly object: WebGLProgram;
  /** By name, for the uniforms that the compiler kept. */
  readonly setters: Readonly<Record<string, UniformSetter | undefined>>;
  /** Each uniform block's binding point, by name. */
  readonly blocks: ReadonlyMap<string, number>;
}

/** Compiles and links. While the context is lost it returns a program that does nothing. */
export function buildProgram(
  gl: WebGL2RenderingContext,
  name: string,
  stages: readonly StageSource[],
  defines: Readonly<Record<string, number | string>>,
): Program {
  const object = gl.createProgram();
  const shaders = stages.flatMap((source) => {
    const shader = gl.createShader(source.stage === 'vertex' ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!shader || gl.isContextLost()) return [];
    gl.shaderSource(shader, assemble(source, defines));
    gl.compileShader(shader);
    gl.attachShader(object, shader);
    return { source, shader };
  });
  if (!gl.isContextLost()) gl.linkProgram(object);

  try {
    // Each query waits for the GPU process, so the stages are asked only when linking has failed.
    const isLinked = !gl.isContextLost() && gl.getProgramParameter(object, gl.LINK_STATUS);
    if (gl.isContextLost()) return { object, setters: {}, blocks: new Map() };
    if (isLinked)
      return {
        object,
        setters: createUniformSetters(gl, object) as Program['setters'],
        blocks: bindBlocks(gl, object),
      };

    const broken = shaders.find(({ shader }) => !gl.getShaderParameter(shader, gl.COMPILE_STATUS));
    const message = broken
      ? explainCompileError(name, broken.source, gl.getShaderInfoLog(broken.shader) ?? '')
      : `Shader "${name}": the stages failed to link.\n${gl.getProgramInfoLog(object)}`;
    gl.deleteProgram(object);
    throw new Error(message);
  } finally {
    for (const { shader } of shaders) gl.deleteShader(shader);
  }
}

function bindBlocks(gl: WebGL2RenderingContext, program: WebGLProgram): Map<string, number> {
  const blocks = new Map<string, number>();
  for (let index = gl.getProgramParameter(program, gl.ACTIVE_UNIFORM_BLOCKS) - 1; index >= 0; index--) {
    gl.uniformBlockBinding(program, index, index);
    blocks.set(gl.getActiveUniformBlockName(program, index) ?? '', index);
  }
  return blocks;
}
