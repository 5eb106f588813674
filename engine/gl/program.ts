import { GpuCache } from './gpu-cache.js';
import { editsByContext, type ShaderEdits } from './shader-edits.js';

export type Defines = Readonly<Record<string, number | string>>;

/** What starts a stage that has no `#version` line of its own. */
export const DEFAULT_HEADER = '#version 300 es\nprecision highp float;\nprecision highp int;';

/** A linked program in one context. */
export interface Linked<Handles> {
  object: WebGLProgram;
  /** The result of `inspect`. It is undefined while the context is lost. */
  handles: Handles | undefined;
  edits: ShaderEdits | undefined;
}

/** GLSL that is linked on first use in each context, and again after a context loss or an edit of its text. */
export class Program<Handles> {
  readonly #linked = new GpuCache<Linked<Handles>>((gl) => this.#build(gl), deleteProgram);
  /** The last build's error. It is kept so that a broken shader is not compiled again on every frame. */
  #failure: { readonly error: unknown; readonly text: string } | undefined;

  /**
   * @param compile Makes a program of the texts, which have had any edits applied.
   * @param inspect Finds the uniforms of a newly linked program.
   */
  constructor(
    private readonly texts: readonly string[],
    private readonly compile: (gl: WebGL2RenderingContext, texts: readonly string[]) => WebGLProgram,
    private readonly inspect: (gl: WebGL2RenderingContext, object: WebGLProgram) => Handles,
  ) {}

  get(gl: WebGL2RenderingContext): Readonly<Linked<Handles>> {
    const linked = this.#linked.get(gl);
    if (linked.edits !== editsByContext.get(gl)) this.#applyNewEdits(gl, linked);
    return linked;
  }

  dispose(): void {
    this.#linked.dispose();
  }

  #applyNewEdits(gl: WebGL2RenderingContext, linked: Linked<Handles>): void {
    const before = linked.edits;
    linked.edits = editsByContext.get(gl);
    if (this.texts.every((text) => linked.edits?.(text) === (before?.(text) ?? text))) return;
    const rebuilt = this.#build(gl);
    deleteProgram(gl, linked);
    Object.assign(linked, rebuilt);
  }

  #build(gl: WebGL2RenderingContext): Linked<Handles> {
    const edits = editsByContext.get(gl);
    const texts = this.texts.map((text) => edits?.(text) ?? text);
    const text = texts.join();
    if (this.#failure?.text === text) throw this.#failure.error;
    try {
      const object = this.compile(gl, texts);
      return { object, handles: gl.isContextLost() ? undefined : this.inspect(gl, object), edits };
    } catch (error) {
      this.#failure = { error, text };
      throw error;
    }
  }
}

export function defineLines(defines: Defines): string[] {
  return Object.entries(defines).map(([name, value]) => `#define ${name} ${value}`);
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
