import type { RectLike } from '../../math/rect.js';
import type { AsepriteFrameData } from './aseprite-data.js';
import { blend } from './blend.js';
import { mixerOf, scale } from './blend-modes.js';
import { CelSamplers, type Sampler } from './cel-samplers.js';
import type { AsepriteDocument } from './document.js';
import type { FramePlan, Part } from './frame-plans.js';

type FlatFrame = Pick<AsepriteFrameData, 'rect' | 'pixels'>;

/** Draws each plan once, and returns a frame for each entry of `plans`. */
export function flattenFrames(document: AsepriteDocument, plans: readonly FramePlan[]): FlatFrame[] {
  const samplers = new CelSamplers(document);
  const byPlan = new Map<FramePlan, FlatFrame>();
  const byHash = new Map<string, Uint8Array>();
  for (const plan of new Set(plans)) {
    const { rect, colors } = trim(draw(plan, plan.palette, samplers), plan.area);
    // The colours are in the byte order of RGBA on every platform that has WebGL2, since all are little-endian.
    const pixels = new Uint8Array(colors.buffer);
    const hash = `${rect.width} ${rect.height} ${hashOf(colors)}`;
    const twin = byHash.get(hash);
    const isEqual = twin && new Int32Array(twin.buffer).every((color, at) => color === colors[at]);
    if (!twin) byHash.set(hash, pixels);
    byPlan.set(plan, { rect, pixels: isEqual ? twin : pixels });
  }
  return plans.map((plan) => byPlan.get(plan) as FlatFrame);
}

/** Returns the colours of the area of a frame or a group. */
function draw({ parts, area }: FramePlan | Part, palette: Uint32Array | undefined, samplers: CelSamplers): Int32Array {
  const colors = new Int32Array(area.width * area.height);
  for (const part of parts) {
    const { cel, layer } = part;
    const { x: left, y: top, width, height } = part.area;
    const sample = cel ? samplers.samplerOf(cel, palette) : samplerOf(draw(part, palette, samplers), width);
    const origin = cel ?? part.area;
    const opacity = scale(cel?.opacity ?? 255, layer.opacity);
    const mixer = mixerOf(layer.blendMode);
    for (let y = top; y < top + height; y++) {
      let at = (y - area.y) * area.width + left - area.x;
      for (let x = left; x < left + width; x++, at++)
        colors[at] = blend(colors[at], sample(x - origin.x, y - origin.y), opacity, mixer);
    }
  }
  return colors;
}

function samplerOf(colors: Int32Array, width: number): Sampler {
  return (x, y) => colors[y * width + x];
}

/** Cuts off the clear margins. */
function trim(colors: Int32Array, area: RectLike): { rect: RectLike; colors: Int32Array } {
  let [left, top, right, bottom] = [area.width, area.height, 0, 0];
  for (let y = 0, at = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++, at++) {
      if (colors[at] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right === 0) return { rect: { x: 0, y: 0, width: 0, height: 0 }, colors: new Int32Array(0) };
  const rect = { x: area.x + left, y: area.y + top, width: right - left, height: bottom - top };
  if (rect.width * rect.height === colors.length) return { rect, colors };
  const kept = new Int32Array(rect.width * rect.height);
  for (let y = top; y < bottom; y++)
    kept.set(colors.subarray(y * area.width + left, y * area.width + right), (y - top) * rect.width);
  return { rect, colors: kept };
}

function hashOf(colors: Int32Array): number {
  let hash = 0;
  for (let at = 0; at < colors.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ colors[at], 0x01000193) + 1;
  return hash;
}
