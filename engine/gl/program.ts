import { GpuCache } from './gpu-cache.js';
import { editsByContext, type ShaderEdits } from './shader-edits.js';

/** What starts each stage of the engine's quad programs. */
export const DEFAULT_HEADER = '#version 300 es\nprecision highp float;\nprecision highp int;';

/** A linked program in one context. */
export interface Linked<Handles> {
  object: WebGLProgram;
  /** The result of `inspect`. It is undefined while the context is lost. */
  handles: Handles | undefined;
  appliedEdits: ShaderEdits | undefined;
}

/** GLSL that is linked on first use in each context, and again after a context loss or an edit of its text. */
export class Program<Handles> {
  readonly #linked = new GpuCache<Linked<Handles>>((gl) => this.buildIn(gl), deleteProgram);

  /**
   * @param compile Makes a program of the texts, which have had any edits applied.
   * @param inspect Finds the uniforms of a newly linked program.
   */
  constructor(
    readonly texts: readonly string[],
    private readonly compile: (gl: WebGL2RenderingContext, texts: readonly string[]) => WebGLProgram,
    private readonly inspect: (gl: WebGL2RenderingContext, object: WebGLProgram) => Handles,
  ) {}

  get(gl: WebGL2RenderingContext): Readonly<Linked<Handles>> {
    const linked = this.#linked.get(gl);
    editsByContext.get(gl)?.rebuildIfStale(gl, this, linked);
    return linked;
  }

  dispose(): void {
    this.#linked.dispose();
  }

  buildIn(gl: WebGL2RenderingContext): Linked<Handles> {
    const edits = editsByContext.get(gl);
    const object = this.compile(
      gl,
      this.texts.map((text) => edits?.apply(text) ?? text),
    );
    return { object, handles: gl.isContextLost() ? undefined : this.inspect(gl, object), appliedEdits: edits };
  }
}

/**
 * Compiles and links a vertex and a fragment stage. While the context is lost, it returns a program that does nothing.
 * @param explain Returns the error message for a failure.
 */
export function link(
  gl: WebGL2RenderingContext,
  sources: readonly string[],
  explain: (shaders: readonly WebGLShader[], program: WebGLProgram) => string,
): WebGLProgram {
  const object = gl.createProgram();
  const shaders = sources.flatMap((source, index) => {
    const shader = gl.createShader(index === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!shader || gl.isContextLost()) return [];
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(object, shader);
    return shader;
  });
  if (!gl.isContextLost()) gl.linkProgram(object);

  try {
    // Each query waits for the GPU process, so the stages are asked only when linking has failed.
    if (gl.isContextLost() || gl.getProgramParameter(object, gl.LINK_STATUS) || gl.isContextLost()) return object;
    const message = explain(shaders, object);
    gl.deleteProgram(object);
    throw new Error(message);
  } finally {
    for (const shader of shaders) gl.deleteShader(shader);
  }
}

function deleteProgram(gl: WebGL2RenderingContext, { object }: { object: WebGLProgram }): void {
  gl.deleteProgram(object);
}
