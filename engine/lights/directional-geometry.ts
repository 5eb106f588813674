// A directional light is drawn as a grid of cells that is turned to its direction: strips that run with the light,
// cut into bands. A pixel then tests only the edges whose shadows may reach its own cell.

import { Affine } from '../math/affine.js';
import { grow } from '../math/geometry.js';
import { cos, sin, tan } from '../math/trigonometry.js';
import { copyWorldTransform } from '../scene/graph/node-access.js';
import { findWorldDirection } from './angles.js';
import type { DirectionalLight } from './directional-light.js';
import { EDGE_SIZE, edges } from './edge-list.js';
import type { LightPass } from './light-pass.js';
import type { ViewSpace } from './view-space.js';

const STRIP_COUNT = 48;
const BAND_COUNT = 12;
/** The corners of a cell's two triangles, as steps along and across the light. */
const CELL_CORNERS = [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1];

const transform = /* @__PURE__ */ new Affine();
/** The way that the light travels, as a unit vector. */
const axis = { x: 0, y: 0 };
/** For each cell, band by band, the indices of the edges that may shadow it. */
const bins: readonly number[][] = /* @__PURE__ */ Array.from({ length: STRIP_COUNT * BAND_COUNT }, () => []);

export function addDirectionalLight(pass: LightPass, light: DirectionalLight): void {
  const { batch, space } = pass;
  const { node, elevation, shadowLength } = light;
  if (!pass.view.shows(node) || !findWorldDirection(copyWorldTransform(node, transform), light.direction, axis)) return;
  const spread = tan(light.sourceAngle / 2);
  edges.count = 0;
  if (light.castsShadows && shadowLength > 0 && !pass.occluders.isEmpty) collectEdges(pass, shadowLength, spread);
  if (edges.count > 0) binEdges(space, shadowLength, spread);

  batch.beginLight(light, 0);
  batch.addTexel(0, 0, 0, sin(elevation));
  batch.addTexel(axis.x, axis.y, cos(elevation), 0);
  batch.addTexel(spread, shadowLength, 0, 0);
  if (edges.count > 0) addCells(pass, BAND_COUNT, STRIP_COUNT);
  else addCells(pass, 1, 1);
}

/** Fills `edges` with those that lie in the view, or within a shadow's length before it. */
function collectEdges({ space, occluders }: LightPass, length: number, spread: number): void {
  const { area, origin } = edges;
  const { bounds } = space;
  area.x = bounds.x - Math.max(0, axis.x * length);
  area.y = bounds.y - Math.max(0, axis.y * length);
  area.width = bounds.width + Math.abs(axis.x * length);
  area.height = bounds.height + Math.abs(axis.y * length);
  grow(area, length * spread + space.pixelSize);
  origin.x = space.centerX;
  origin.y = space.centerY;
  edges.pixelSize = space.pixelSize;
  edges.lightNode = undefined;
  occluders.collect(edges);
}

/** @param spread How far a shadow's penumbra reaches to each side, for each unit of its length. */
function binEdges(space: ViewSpace, length: number, spread: number): void {
  const { numbers, depths, count } = edges;
  const alongAt = (at: number): number => numbers[at] * axis.x + numbers[at + 1] * axis.y;
  const acrossAt = (at: number): number => numbers[at + 1] * axis.x - numbers[at] * axis.y;
  const bandSize = (2 * space.extentAlong(axis.x, axis.y)) / BAND_COUNT;
  const stripSize = (2 * space.extentAlong(-axis.y, axis.x)) / STRIP_COUNT;
  const bandOf = (along: number): number => Math.floor(along / bandSize + BAND_COUNT / 2);
  const stripOf = (across: number): number => Math.floor(across / stripSize + STRIP_COUNT / 2);
  for (let index = 0; index < count; index++)
    depths[index] = Math.min(alongAt(index * EDGE_SIZE), alongAt(index * EDGE_SIZE + 2));

  const order = edges.sortByDepth();
  for (let rank = 0; rank < count; rank++) {
    const index = order[rank];
    const at = index * EDGE_SIZE;
    const start = acrossAt(at);
    const end = acrossAt(at + 2);
    const extent = Math.abs(alongAt(at + 2) - alongAt(at));
    // Every ray enters the occluder at such an edge, and a lit face does not stop it.
    if (numbers[at + 4] === Infinity && start - end > spread * extent) continue;
    const lastBand = Math.min(bandOf(depths[index] + extent + length), BAND_COUNT - 1);
    for (let band = Math.max(bandOf(depths[index]), 0); band <= lastBand; band++) {
      const behind = (band + 1 - BAND_COUNT / 2) * bandSize - depths[index];
      const margin = spread * Math.min(behind, length) + space.pixelSize;
      const lastStrip = Math.min(stripOf(Math.max(start, end) + margin), STRIP_COUNT - 1);
      for (let strip = Math.max(stripOf(Math.min(start, end) - margin), 0); strip <= lastStrip; strip++)
        bins[band * STRIP_COUNT + strip].push(index);
    }
  }
}

/** Covers the view with cells, each with the edges of its bin. */
function addCells({ batch, space }: LightPass, bands: number, strips: number): void {
  const halfAlong = space.extentAlong(axis.x, axis.y);
  const halfAcross = space.extentAlong(-axis.y, axis.x);
  for (let band = 0; band < bands; band++) {
    for (let strip = 0; strip < strips; strip++) {
      const list = edges.flush(bins[band * STRIP_COUNT + strip], batch);
      for (let at = 0; at < CELL_CORNERS.length; at += 2) {
        const along = halfAlong * ((2 * (band + CELL_CORNERS[at])) / bands - 1);
        const across = halfAcross * ((2 * (strip + CELL_CORNERS[at + 1])) / strips - 1);
        batch.addVertex(axis.x * along - axis.y * across, axis.y * along + axis.x * across, list);
      }
    }
  }
}
