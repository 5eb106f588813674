const DRAWS = [
  'drawArrays',
  'drawElements',
  'drawArraysInstanced',
  'drawElementsInstanced',
  'drawRangeElements',
] as const;

/** Counts the draw calls of a context, a layer's raw ones included, until it is stopped. */
export class DrawCounter {
  count = 0;
  readonly #undo: (() => void)[] = [];

  constructor(gl: WebGL2RenderingContext) {
    for (const name of DRAWS) {
      const own = Object.getOwnPropertyDescriptor(gl, name);
      const draw = Reflect.get(gl, name) as (...parameters: number[]) => void;
      Reflect.set(gl, name, (...parameters: number[]) => {
        this.count++;
        draw.apply(gl, parameters);
      });
      this.#undo.push(() => (own ? Object.defineProperty(gl, name, own) : Reflect.deleteProperty(gl, name)));
    }
  }

  stop(): void {
    for (const undo of this.#undo.splice(0)) undo();
  }
}
