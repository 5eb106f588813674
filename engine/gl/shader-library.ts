import type { Shader } from './shader.js';

/** Shaders by name. */
export class ShaderLibrary {
  readonly #shaders = new Map<string, Shader>();

  /** Stores the shader under `name`, which is its own name by default. Returns the shader. */
  add(shader: Shader, name = shader.name): Shader {
    if (this.has(name)) throw new Error(`ShaderLibrary.add: there is already a shader "${name}". Choose another name.`);
    this.#shaders.set(name, shader);
    return shader;
  }

  get(name: string): Shader {
    const shader = this.#shaders.get(name);
    if (shader) return shader;
    const known = [...this.#shaders.keys()].join(', ') || 'none';
    throw new Error(`ShaderLibrary.get: there is no shader "${name}". It has: ${known}.`);
  }

  has(name: string): boolean {
    return this.#shaders.has(name);
  }

  /** Frees every shader's GL objects. The shaders stay in the library. */
  dispose(): void {
    for (const shader of this.#shaders.values()) shader.dispose();
  }
}
