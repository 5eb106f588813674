import { magnitude } from '../math/vector.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { EDGE_SIZE, edges } from './edge-list.js';
import type { LightPass } from './light-pass.js';
import { distanceToEdge } from './outline.js';
import { sectorBins, sectorOf, sectorsBetween } from './sectors.js';

/** A light's source shrinks to this share of the distance to the nearest edge, so that it never pokes through a wall. */
const CLEARANCE = 0.9;

/**
 * Fills `edges` for a light at (x, y) in the world. `edges.origin` is then where the light shines from.
 *
 * @param source The radius of the light's source.
 */
export function collectEdges(
  pass: LightPass,
  node: SceneNode,
  x: number,
  y: number,
  radius: number,
  source: number,
): void {
  const { bounds, pixelSize } = pass.space;
  const { area, origin } = edges;
  // An edge matters only between the source and the lit part of the view.
  const margin = source + pixelSize;
  area.x = Math.min(x - margin, Math.max(x - radius, bounds.x - pixelSize));
  area.y = Math.min(y - margin, Math.max(y - radius, bounds.y - pixelSize));
  area.width = Math.max(x + margin, Math.min(x + radius, bounds.right + pixelSize)) - area.x;
  area.height = Math.max(y + margin, Math.min(y + radius, bounds.top + pixelSize)) - area.y;
  origin.x = x;
  origin.y = y;
  edges.pixelSize = pixelSize;
  edges.count = 0;
  edges.lightNode = node;
  pass.occluders.collect(edges);
  edges.lightNode = undefined;
  for (let index = 0; index < edges.count; index++) stepOffEdge(index * EDGE_SIZE);
}

/** A light that touches an edge, as one at a hero's feet does, moves a little to the edge's open side. */
function stepOffEdge(at: number): void {
  const { numbers, origin, tolerance } = edges;
  if (distanceToEdge(numbers, at, 0, 0) >= tolerance) return;
  const dx = numbers[at + 2] - numbers[at];
  const dy = numbers[at + 3] - numbers[at + 1];
  const scale = (2 * tolerance) / magnitude(dx, dy);
  origin.x += dy * scale;
  origin.y -= dx * scale;
  for (let each = 0; each < edges.count * EDGE_SIZE; each += EDGE_SIZE) {
    for (let end = each; end < each + 4; end += 2) {
      numbers[end] -= dy * scale;
      numbers[end + 1] += dx * scale;
    }
  }
}

/** Puts each edge within `radius` in the bins of the sectors that it may shadow. Returns the source's radius to draw with. */
export function binEdges(radius: number, wantedSource: number): number {
  const { numbers, depths, count, pixelSize } = edges;
  let source = wantedSource;
  for (let index = 0; index < count; index++) {
    depths[index] = distanceToEdge(numbers, index * EDGE_SIZE, 0, 0);
    source = Math.min(source, CLEARANCE * depths[index]);
  }
  const order = edges.sortByDepth();
  for (let rank = 0; rank < count && depths[order[rank]] < radius; rank++) {
    const at = order[rank] * EDGE_SIZE;
    const turn = numbers[at] * numbers[at + 3] - numbers[at + 1] * numbers[at + 2];
    const length = magnitude(numbers[at + 2] - numbers[at], numbers[at + 3] - numbers[at + 1]);
    // Light from a source that is all on the open side only enters the occluder here, and a lit face does not stop it.
    if (numbers[at + 4] === Infinity && turn < -source * length) continue;
    addToSectors(order[rank], turn < 0 ? at + 2 : at, turn < 0 ? at : at + 2, source + pixelSize);
  }
  return source;
}

/**
 * Adds an edge to each sector in which a ray from the origin passes within `margin` of it.
 *
 * @param first The place in `edges.numbers` of the end that comes first, counter-clockwise.
 */
function addToSectors(index: number, first: number, last: number, margin: number): void {
  if (edges.depths[index] <= margin) {
    for (const bin of sectorBins) bin.push(index);
    return;
  }
  // The rays that pass near the edge are those that cross it, and those that pass near either end.
  let sectors =
    sectorsBetween(tangentSector(first, 0), tangentSector(last, 0)) |
    sectorsBetween(tangentSector(first, -margin), tangentSector(first, margin)) |
    sectorsBetween(tangentSector(last, -margin), tangentSector(last, margin));
  for (; sectors !== 0; sectors &= sectors - 1) sectorBins[31 - Math.clz32(sectors & -sectors)].push(index);
}

/** The sector of the ray that passes a point at a distance of `offset` to its left. */
function tangentSector(at: number, offset: number): number {
  const x = edges.numbers[at];
  const y = edges.numbers[at + 1];
  const along = Math.sqrt(x * x + y * y - offset * offset);
  return sectorOf(x * along - y * offset, y * along + x * offset);
}
