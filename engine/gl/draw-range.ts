import { checkInteger, checkKeys } from '../checks/checks.js';
import type { IndexBuffer, VertexBuffer } from './buffers.js';

/** What `VertexArray.draw` draws. By default it draws the whole mesh as triangles. */
export interface DrawOptions {
  /** The kind of primitive, such as `gl.LINES`. */
  mode?: number;
  /** The first vertex, or the first index if the mesh has an index buffer. */
  first?: number;
  /** How many vertices or indices, by default all from `first` on. A mesh with no buffer for its vertices needs it. */
  count?: number;
  /** How many instances: by default as many as the first `perInstance` buffer holds, or else 1. */
  instances?: number;
}

const CALL = 'VertexArray.draw';

/** Fills in the defaults, and throws for a range that the buffers do not hold. `count` is undefined if nothing gives it. */
export function drawRangeOf(
  options: Readonly<DrawOptions>,
  vertexBuffers: readonly VertexBuffer[],
  indexBuffer: IndexBuffer | undefined,
): { first: number; count: number | undefined; instances: number } {
  checkKeys(CALL, options, ['mode', 'first', 'count', 'instances']);
  const vertices = indexBuffer?.data.length ?? vertexBuffers.find(({ perInstance }) => !perInstance)?.count;
  const instancesHeld = vertexBuffers.find(({ perInstance }) => perInstance)?.count;
  const first = checkInteger(`${CALL}: first`, options.first ?? 0, 0);
  const count = checkInteger(`${CALL}: count`, options.count ?? Math.max(0, (vertices ?? 0) - first), 0);
  const instances = checkInteger(`${CALL}: instances`, options.instances ?? instancesHeld ?? 1, 0);

  if (vertices !== undefined && first + count > vertices) {
    const unit = indexBuffer ? 'indices' : 'vertices';
    throw new RangeError(`${CALL}: first plus count is ${first + count}, but the mesh has ${vertices} ${unit}.`);
  }
  if (instancesHeld !== undefined && instances > instancesHeld)
    throw new RangeError(`${CALL}: instances is ${instances}, but the perInstance buffer holds ${instancesHeld}.`);
  return { first, count: (vertices ?? options.count) === undefined ? undefined : count, instances };
}
