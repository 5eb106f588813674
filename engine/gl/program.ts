import { GpuCache } from './gpu-cache.js';
import { editsByContext, type ShaderEdits } from './shader-edits.js';
import { assemble, explainCompileError, type StageSource, wholeStage } from './shader-source.js';

export type Defines = Readonly<Record<string, number | string>>;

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

  /** @param inspect Finds the uniforms of a newly linked program. */
  constructor(
    private readonly name: string,
    private readonly texts: readonly string[],
    private readonly defines: Defines,
    private readonly inspect: (gl: WebGL2RenderingContext, object: WebGLProgram) => Handles,
    private readonly stagesOf = vertexAndFragment,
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
      const object = link(gl, this.name, this.stagesOf(texts), this.defines);
      return { object, handles: gl.isContextLost() ? undefined : this.inspect(gl, object), edits };
    } catch (error) {
      this.#failure = { error, text };
      throw error;
    }
  }
}

export function vertexAndFragment([vertex, fragment]: readonly string[]): StageSource[] {
  return [wholeStage('vertex', vertex), wholeStage('fragment', fragment)];
}

/** Compiles and links the stages. While the context is lost, it returns a program that does nothing. */
function link(
  gl: WebGL2RenderingContext,
  name: string,
  stages: readonly StageSource[],
  defines: Defines,
): WebGLProgram {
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
    if (isLinked || gl.isContextLost()) return object;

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

function deleteProgram(gl: WebGL2RenderingContext, { object }: { object: WebGLProgram }): void {
  gl.deleteProgram(object);
}
