import { type Mixer, scale } from './blend-modes.js';

/**
 * Draws one pixel over another as Aseprite does. Colours are 0xaabbggrr with straight alpha, and `opacity` is from 0 to
 * 255. A result whose alpha is 0 is 0.
 */
export function blend(backdrop: number, source: number, opacity: number, mixer: Mixer | undefined): number {
  const alpha = scale(source >>> 24, opacity);
  if (alpha === 0) return backdrop;
  const plain = over(backdrop, source, alpha);
  const backAlpha = backdrop >>> 24;
  if (!mixer || backAlpha === 0) return plain;
  // A blend mode counts for less where the backdrop is translucent. Aseprite weighs it in two steps.
  const mixed = over(backdrop, mixer(backdrop, source), alpha);
  return towards(towards(plain, mixed, backAlpha), mixed, scale(backAlpha, alpha));
}

/** Puts the colour of `source`, with an alpha above 0, over a backdrop. */
function over(backdrop: number, source: number, alpha: number): number {
  const backAlpha = backdrop >>> 24;
  if (backAlpha === 0 || alpha === 255) return (source & 0xffffff) | (alpha << 24);
  const total = alpha + backAlpha - scale(backAlpha, alpha);
  let result = total << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const back = (backdrop >> shift) & 255;
    result |= (back + Math.trunc(((((source >> shift) & 255) - back) * alpha) / total)) << shift;
  }
  return result;
}

/** Moves a colour towards another with the same alpha, by `weight` out of 255. */
function towards(from: number, to: number, weight: number): number {
  let result = from & 0xff000000;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    result |= (start + scale(((to >> shift) & 255) - start, weight)) << shift;
  }
  return result;
}
