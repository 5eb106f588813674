import type { Shader, Uniforms } from '../../gl/shader.js';
import { Texture } from '../../gl/texture.js';

let white: Texture | undefined;

export const whiteTexture = (): Texture =>
  (white ??= new Texture({ width: 1, height: 1, pixels: new Uint8Array(4).fill(255) }));

/** A zero for each uniform that any user of a shared program has set, so that one's values never reach another's draws. */
export class UniformDefaults {
  readonly #zeros: Uniforms = {};

  /** @param own The engine's values, which it sets on every draw. */
  bind(gl: WebGL2RenderingContext, shader: Shader, values: Readonly<Uniforms>, own: Readonly<Uniforms>): void {
    shader.bind(gl, { ...this.#zeros, ...values, ...own });
    for (const name in values) this.#zeros[name] ??= zeroLike(values[name]);
  }
}

/** A sampler has no zero, so it gets a blank texture. A uniform block keeps its buffer. */
function zeroLike(value: Uniforms[string]): Uniforms[string] {
  if (typeof value !== 'object') return 0;
  if (value instanceof Texture) return whiteTexture();
  if (!('length' in value)) return value;
  return value[0] instanceof Texture
    ? new Array<Texture>(value.length).fill(whiteTexture())
    : new Array<number>(value.length).fill(0);
}
