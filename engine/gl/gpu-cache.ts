import { getContextState } from '../core/context-state.js';

type Destroy<Handle> = (gl: WebGL2RenderingContext, handle: Handle) => void;

/** One resource's GL objects in one context. A reference from here to the resource would keep it from being collected. */
interface Allocation<Handle> {
  readonly gl: WebGL2RenderingContext;
  readonly handle: Handle;
  readonly destroyHandle: Destroy<Handle>;
  /** The context's live allocations. This allocation is valid only while the set holds it. */
  readonly siblings: Set<unknown>;
}

const allocationsByContext = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, Set<unknown>>();
let collector: FinalizationRegistry<Allocation<unknown>> | undefined;

/**
 * Creates a resource's GL objects on first use, once for each context, and again after a context loss.
 * The objects are deleted on `dispose`, when the window closes, or when the resource is garbage collected.
 */
export class GpuCache<Handle> {
  readonly #create: (gl: WebGL2RenderingContext) => Handle;
  readonly #destroy: Destroy<Handle>;
  #allocations: Allocation<Handle>[] = [];

  /** `destroy` must be a free function, not a closure over the resource. */
  constructor(create: (gl: WebGL2RenderingContext) => Handle, destroy: Destroy<Handle>) {
    this.#create = create;
    this.#destroy = destroy;
  }

  get(gl: WebGL2RenderingContext): Handle {
    const allocations = this.#allocations;
    for (let index = 0; index < allocations.length; index++) {
      const allocation = allocations[index];
      if (allocation.gl === gl && allocation.siblings.has(allocation)) return allocation.handle;
    }
    return this.#allocate(gl);
  }

  dispose(): void {
    for (const allocation of this.#allocations) free(allocation);
    this.#allocations = [];
  }

  #allocate(gl: WebGL2RenderingContext): Handle {
    const allocation = { gl, handle: this.#create(gl), destroyHandle: this.#destroy, siblings: allocationsOf(gl) };
    allocation.siblings.add(allocation);
    this.#allocations = [...this.#allocations.filter((other) => other.siblings.has(other)), allocation];
    collector ??= new FinalizationRegistry(free);
    collector.register(this, allocation as Allocation<unknown>, allocation);
    return allocation.handle;
  }
}

/** Returns every live handle in a context. */
export function handlesIn(gl: WebGL2RenderingContext): unknown[] {
  return Array.from(allocationsByContext.get(gl) ?? [], (allocation) => (allocation as Allocation<unknown>).handle);
}

function free<Handle>(allocation: Allocation<Handle>): void {
  collector?.unregister(allocation);
  if (allocation.siblings.delete(allocation)) allocation.destroyHandle(allocation.gl, allocation.handle);
}

function allocationsOf(gl: WebGL2RenderingContext): Set<unknown> {
  const known = allocationsByContext.get(gl);
  if (known) return known;
  const allocations = new Set<Allocation<unknown>>();
  allocationsByContext.set(gl, allocations);

  // Objects made during a loss are invalid too, so both events clear the set. Capturing runs this before any layer.
  const events = ['webglcontextlost', 'webglcontextrestored'];
  const forget = (): void => {
    for (const allocation of allocations) collector?.unregister(allocation);
    allocations.clear();
    getContextState(gl).knownLimits = undefined; // The context may come back on another GPU.
  };
  for (const type of events) gl.canvas.addEventListener(type, forget, true);
  getContextState(gl).releaseObjects = () => {
    for (const type of events) gl.canvas.removeEventListener(type, forget, true);
    for (const allocation of allocations) free(allocation);
    allocationsByContext.delete(gl);
    // A program or vertex array that is in use outlives its deletion.
    gl.useProgram(null);
    gl.bindVertexArray(null);
  };
  return allocations;
}
