import type { Color } from '../math/color.js';
import type { Graphics } from '../renderer/graphics.js';
import * as field from './particle-fields.js';
import type { ParticlePool } from './particle-pool.js';

/** One particle as it is now, in the emitter's `space`. */
export interface Particle {
  x: number;
  y: number;
  /** Its width. */
  size: number;
  rotation: number;
  color: Color;
  opacity: number;
}

const look: Particle = { x: 0.5, y: 0.5, size: 0.5, rotation: 0.5, color: 0, opacity: 0.5 };

/** Valid until the next call. */
export function lookOf({ rows }: ParticlePool, index: number): Readonly<Particle> {
  const at = index * field.ROW;
  const late = rows[at + field.AGE] / rows[at + field.LIFESPAN];
  const early = 1 - late;
  const scale = rows[at + field.SCALE];
  look.x = rows[at + field.ORIGIN_X] + scale * rows[at + field.X];
  look.y = rows[at + field.ORIGIN_Y] + scale * rows[at + field.Y];
  look.size = scale * (early * rows[at + field.SIZE] + late * rows[at + field.SIZE + 1]);
  look.rotation = early * rows[at + field.ROTATION] + late * rows[at + field.ROTATION + 1];
  look.opacity = early * rows[at + field.OPACITY] + late * rows[at + field.OPACITY + 1];
  let color = 0;
  for (let channel = at + field.RED; channel <= at + field.BLUE; channel += 2)
    color = (color << 8) | (255 * (early * rows[channel] + late * rows[channel + 1]) + 0.5);
  look.color = color;
  return look;
}

export function drawParticles(graphics: Graphics, pool: ParticlePool): void {
  const { texture, aspectRatio } = pool.recipe;
  for (let index = 0; index < pool.count; index++) {
    const { x, y, size, rotation, color, opacity } = lookOf(pool, index);
    graphics.drawTexture(texture, x, y, size, size / aspectRatio, color, opacity, rotation);
  }
}
