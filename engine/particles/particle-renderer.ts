import type { Color } from '../math/color.js';
import { roundEdge, roundPosition } from '../math/texel-grid.js';
import type { RetainedGraphics } from '../scene/drawing/retained-graphics.js';
import * as field from './particle-fields.js';
import type { ParticlePool } from './particle-pool.js';

/** The present state of one particle, in the emitter's `space`. */
export interface Particle {
  /** The x of the particle's centre, in the units of the emitter's `space`. */
  x: number;
  /** The y of the particle's centre, in the units of the emitter's `space`. */
  y: number;
  /** The particle's width, in the same units. */
  size: number;
  /** The rotation, in radians counter-clockwise. */
  rotation: number;
  /** The colour, as 0xrrggbb. */
  color: Color;
  /** The opacity, from 0 to 1. */
  opacity: number;
}

const particle: Particle = { x: 0.5, y: 0.5, size: 0.5, rotation: 0.5, color: 0, opacity: 0.5 };

/** Returns a particle's state, in an object that the next call reuses. */
export function readParticle({ rows }: ParticlePool, index: number): Readonly<Particle> {
  const at = index * field.STRIDE;
  const progress = rows[at + field.AGE] / rows[at + field.LIFESPAN];
  const remaining = 1 - progress;
  const scale = rows[at + field.SCALE];
  particle.x = rows[at + field.ORIGIN_X] + scale * rows[at + field.X];
  particle.y = rows[at + field.ORIGIN_Y] + scale * rows[at + field.Y];
  particle.size = scale * (remaining * rows[at + field.SIZE] + progress * rows[at + field.SIZE + 1]);
  particle.rotation = remaining * rows[at + field.ROTATION] + progress * rows[at + field.ROTATION + 1];
  particle.opacity = remaining * rows[at + field.OPACITY] + progress * rows[at + field.OPACITY + 1];
  let color = 0;
  for (let channel = at + field.RED; channel <= at + field.BLUE; channel += 2)
    color = (color << 8) | (255 * (remaining * rows[channel] + progress * rows[channel + 1]) + 0.5);
  particle.color = color;
  return particle;
}

export function drawParticles(graphics: RetainedGraphics, pool: ParticlePool): void {
  if (graphics.texelSize > 0) return drawOnGrid(graphics, pool, graphics.texelSize);
  const { texture, aspectRatio } = pool.resolved;
  for (let index = 0; index < pool.count; index++) {
    const { x, y, size, rotation, color, opacity } = readParticle(pool, index);
    graphics.drawTexture(texture, x, y, size, size / aspectRatio, color, opacity, rotation);
  }
}

/** In pixel-art mode each particle is whole texels in size, at least one, and has its edges on the grid. */
function drawOnGrid(graphics: RetainedGraphics, pool: ParticlePool, texelSize: number): void {
  const { texture, aspectRatio } = pool.resolved;
  const wholeSize = (size: number): number => size && Math.max(1, Math.round(size / texelSize)) * texelSize;
  const centerOf = (position: number, size: number): number =>
    roundPosition(position, texelSize) + roundEdge(-size / 2, texelSize) + size / 2;
  for (let index = 0; index < pool.count; index++) {
    const { x, y, size, rotation, color, opacity } = readParticle(pool, index);
    const width = wholeSize(size);
    const height = wholeSize(size / aspectRatio);
    graphics.drawTexture(texture, centerOf(x, width), centerOf(y, height), width, height, color, opacity, rotation);
  }
}
