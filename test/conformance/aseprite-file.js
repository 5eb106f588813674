// What the engine reads from an .aseprite file, in the terms of expected.json.
import { createHash } from 'node:crypto';
import { parseAseprite } from 'hazel-web';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const listOf = (rect) => rect && [rect.x, rect.y, rect.width, rect.height];

function summarizeFrame({ width, height, frames }, expected) {
  const { rect, pixels } = frames[expected.frame];
  const canvas = new Uint8Array(width * height * 4);
  const stride = rect.width * 4;
  for (let row = 0; row < rect.height; row++)
    canvas.set(pixels.subarray(row * stride, (row + 1) * stride), ((rect.y + row) * width + rect.x) * 4);
  // A frame with no hash involves rounding, and each of its channels may be off by 1.
  const tolerance = expected.sha256 === null ? 1 : 0;
  const channelsAt = (x, y, wanted) =>
    wanted.map((channel, index) => {
      const found = canvas[(y * width + x) * 4 + index];
      return Math.abs(found - channel) <= tolerance ? channel : found;
    });
  return {
    frame: expected.frame,
    png: expected.png,
    pixelCount: pixels.filter((alpha, at) => at % 4 === 3 && alpha > 0).length,
    bounds: pixels.length > 0 ? [rect.x, rect.y, rect.x + rect.width - 1, rect.y + rect.height - 1] : null,
    sha256: expected.sha256 && createHash('sha256').update(canvas).digest('hex'),
    pixels: expected.pixels?.map(({ x, y, rgba }) => ({ x, y, rgba: channelsAt(x, y, rgba) })),
  };
}

export function asepriteFile(bytes, address, expected) {
  const file = parseAseprite(bytes, address);
  const durations = file.frames.map(({ duration }) => duration * 1000);
  const cels = file.frames.flatMap((frame) => frame.cels);
  return {
    size: [file.width, file.height],
    colorMode: file.colorMode,
    frameCount: file.frames.length,
    durations,
    totalDuration: sum(durations),
    tags: file.clips.map(({ name, range, direction, repeat }) => ({
      name,
      ...range,
      direction,
      repeat,
      duration: sum(durations.slice(range.from, range.to + 1)),
    })),
    layers: file.layers.map((layer) => ({
      ...layer,
      type: layer.kind === 'reference' ? 'image' : layer.kind,
      opacity: layer.opacity * 255,
      blend: layer.blendMode,
    })),
    celCount: cels.length,
    linkedCelCount: cels.filter(({ linkedFrame }) => linkedFrame !== null).length,
    slices: file.slices.map(({ name, keys }) => ({
      name,
      keys: keys.map(({ frame, bounds, center, pivot }) => ({
        frame,
        rect: listOf(bounds),
        center: listOf(center),
        pivot: pivot && [pivot.x, pivot.y],
      })),
    })),
    frames: expected.frames?.map((frame) => summarizeFrame(file, frame)),
  };
}
