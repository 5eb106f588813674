import { canRenderTo } from '../gl/format-support.js';
import { Framebuffer } from '../gl/framebuffer.js';
import type { Size } from '../math/vector.js';

/** The most light that the fixed-point format holds. A device needs it only if it cannot draw into half floats. */
const FIXED_POINT_RANGE = 4;

/** The framebuffers of one view's light map. Each resolution keeps its own, so that changing over allocates nothing. */
export class LightTarget {
  /** The light that a texel of 1 stands for. */
  range = 1;
  /** The light between two values that a texel can hold, or 0 for half floats. */
  quantum = 0;
  readonly #framebuffers = new Map<number, Framebuffer>();
  readonly #clearValue = new Float32Array(4);

  /**
   * Binds a framebuffer, filled with the ambient light.
   *
   * @param step The width of a texel, in the view's pixels. Infinity gives a single texel.
   */
  bind(gl: WebGL2RenderingContext, view: Readonly<Size>, step: number, ambient: Float32Array): Framebuffer {
    // A restored context must be asked again, which also turns the extension on.
    const isFloat = canRenderTo(gl, 'rgba16f');
    if (isFloat !== (this.quantum === 0)) this.dispose();
    this.range = isFloat ? 1 : FIXED_POINT_RANGE;
    this.quantum = isFloat ? 0 : FIXED_POINT_RANGE / 1023;

    const width = Math.max(1, Math.ceil(view.width / step));
    const height = Math.max(1, Math.ceil(view.height / step));
    const framebuffer =
      this.#framebuffers.get(step) ??
      new Framebuffer({ width, height, attachments: [isFloat ? 'rgba16f' : 'rgb10_a2'], depth: false });
    this.#framebuffers.set(step, framebuffer);
    framebuffer.resize(width, height);
    framebuffer.bind(gl);
    for (let channel = 0; channel < 4; channel++) this.#clearValue[channel] = ambient[channel] / this.range;
    gl.clearBufferfv(gl.COLOR, 0, this.#clearValue);
    return framebuffer;
  }

  dispose(): void {
    for (const framebuffer of this.#framebuffers.values()) framebuffer.dispose();
    this.#framebuffers.clear();
  }
}
