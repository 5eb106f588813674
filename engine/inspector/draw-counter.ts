import { DRAW_METHODS } from '../gl/draw-methods.js';

/** The counters of one context, and the steps that take the wrappers off its draw methods. */
interface Counting {
  readonly counters: Set<DrawCounter>;
  readonly undo: (() => void)[];
}

const countings = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, Counting>();

/**
 * Counts the draw calls of a context until it is stopped. A layer's raw calls pass through no code of the engine, so the
 * context's draw methods are wrapped. All counters share one set of wrappers, and so can be stopped in any order.
 */
export class DrawCounter {
  count = 0;

  constructor(private readonly gl: WebGL2RenderingContext) {
    (countings.get(gl) ?? wrapDraws(gl)).counters.add(this);
  }

  stop(): void {
    const counting = countings.get(this.gl);
    if (!counting?.counters.delete(this) || counting.counters.size > 0) return;
    for (const undo of counting.undo) undo();
    countings.delete(this.gl);
  }
}

function wrapDraws(gl: WebGL2RenderingContext): Counting {
  const counters = new Set<DrawCounter>();
  const undo = DRAW_METHODS.map((name) => {
    const own = Object.getOwnPropertyDescriptor(gl, name);
    const draw = Reflect.get(gl, name) as (...parameters: number[]) => void;
    Reflect.set(gl, name, (...parameters: number[]) => {
      for (const counter of counters) counter.count++;
      draw.apply(gl, parameters);
    });
    return () => (own ? Object.defineProperty(gl, name, own) : Reflect.deleteProperty(gl, name));
  });
  const counting = { counters, undo };
  countings.set(gl, counting);
  return counting;
}
