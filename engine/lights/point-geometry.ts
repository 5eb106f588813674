import { Affine } from '../math/affine.js';
import { empty } from '../math/arrays.js';
import { cos } from '../math/trigonometry.js';
import { magnitude } from '../math/vector.js';
import { findWorldDirection } from './angles.js';
import { edges } from './edge-list.js';
import { NO_EDGES } from './light-batch.js';
import type { LightPass } from './light-pass.js';
import type { PointLight } from './point-light.js';
import { binEdges, collectEdges } from './point-shadows.js';
import { MAX_HALF_SECTOR, SECTOR_COUNT, SECTOR_STARTS, sectorBins } from './sectors.js';
import type { SpotLight } from './spot-light.js';

/** A sector's straight outer side must lie this much further out at its ends, to hold the arc. */
const ARC_MARGIN = 1.01;
/** A cosine below that of any angle, for a cone that holds every direction. */
const NO_CONE = -2;

const transform = /* @__PURE__ */ new Affine();
const axis = { x: 0, y: 0 };

/** Adds a point or spot light to a pass, if its circle meets the view. `cone` is the light again, if it is a spot light. */
export function addPointLight(pass: LightPass, light: PointLight, cone: SpotLight | undefined): void {
  const { batch, space } = pass;
  const { node, radius, falloff } = light;
  const { tx, ty } = pass.view.copyShownTransform(node, transform);
  const gapX = Math.max(0, Math.abs(tx - space.centerX) - space.bounds.width / 2);
  const gapY = Math.max(0, Math.abs(ty - space.centerY) - space.bounds.height / 2);
  if (!(gapX * gapX + gapY * gapY < radius * radius) || !pass.view.shows(node)) return;
  if (cone && !(cone.coneAngle > 0 && findWorldDirection(transform, cone.direction, axis))) return;

  const castsShadows = light.castsShadows && !pass.occluders.isEmpty;
  if (castsShadows) collectEdges(pass, node, tx, ty, radius, light.sourceRadius);
  const hasEdges = castsShadows && edges.count > 0;
  const source = hasEdges ? binEdges(radius, light.sourceRadius) : 0;
  const x = (hasEdges ? edges.origin.x : tx) - space.centerX;
  const y = (hasEdges ? edges.origin.y : ty) - space.centerY;
  const halfAngle = cone ? cone.coneAngle / 2 : Math.PI;

  batch.beginLight(light, falloff);
  batch.addTexel(x, y, 1 / radius, light.height);
  if (cone && (halfAngle < Math.PI || cone.coneSoftness > 0))
    batch.addTexel(axis.x, axis.y, cos(halfAngle), cos(halfAngle * (1 - cone.coneSoftness)));
  else batch.addTexel(0, 0, NO_CONE, NO_CONE);
  batch.addTexel(source, 0, 0, 0);
  // A falloff below 2 ends in a visible rim, and a high one leaves only a small bright spot.
  const detail = cone || falloff < 2 ? 0 : radius * Math.sqrt(2 / falloff);
  pass.finestDetail = Math.min(pass.finestDetail, detail);
  if (hasEdges || cone) addSectors(pass, x, y, radius, halfAngle);
  else addSquare(pass, x, y, radius);
}

/** Covers the part of the light's bounding box that is in view. */
function addSquare({ batch, space }: LightPass, x: number, y: number, radius: number): void {
  const { width, height } = space.bounds;
  const left = Math.max(x - radius, -width);
  const right = Math.min(x + radius, width);
  const bottom = Math.max(y - radius, -height);
  const top = Math.min(y + radius, height);
  batch.addVertex(left, bottom, NO_EDGES);
  batch.addVertex(right, bottom, NO_EDGES);
  batch.addVertex(left, top, NO_EDGES);
  batch.addVertex(left, top, NO_EDGES);
  batch.addVertex(right, bottom, NO_EDGES);
  batch.addVertex(right, top, NO_EDGES);
}

/** Covers the sectors that lie within `halfAngle` of `axis`, each with the edges of its bin. */
function addSectors({ batch, space }: LightPass, x: number, y: number, radius: number, halfAngle: number): void {
  const { width, height } = space.bounds;
  const reach = ARC_MARGIN * Math.min(radius, magnitude(Math.abs(x) + width / 2, Math.abs(y) + height / 2));
  const widest = halfAngle + MAX_HALF_SECTOR;
  const minCosine = widest < Math.PI ? cos(widest) : -Infinity;
  for (let sector = 0; sector < SECTOR_COUNT; sector++) {
    const from = SECTOR_STARTS[sector];
    const to = SECTOR_STARTS[sector + 1];
    if (Math.max(from.x * axis.x + from.y * axis.y, to.x * axis.x + to.y * axis.y) < minCosine) {
      empty(sectorBins[sector]);
      continue;
    }
    const list = edges.flush(sectorBins[sector], batch);
    batch.addVertex(x, y, list);
    batch.addVertex(x + from.x * reach, y + from.y * reach, list);
    batch.addVertex(x + to.x * reach, y + to.y * reach, list);
  }
}
