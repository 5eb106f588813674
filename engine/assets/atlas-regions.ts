import type { AtlasData, AtlasFrameData } from '../formats/atlas/atlas-data.js';
import { FormatError, quote } from '../formats/common/format-error.js';
import type { Texture } from '../gl/texture.js';
import { TextureRegion } from '../gl/texture-region.js';
import type { TextureSource } from '../gl/texture-source.js';
import { cutOut, type Placed } from './polygon-frames.js';

/** One file of an atlas, and what its regions are made from. */
export interface Sheets {
  readonly address: string;
  readonly data: AtlasData;
  readonly pages: readonly Texture[];
  readonly resolution: number;
  readonly makeTexture: (source: TextureSource) => Texture;
}

/** A region for each frame, in file order. */
export function regionsOf({ address, data, pages, resolution, makeTexture }: Sheets): TextureRegion[] {
  const drawn = data.frames.filter(({ rect }) => rect.width > 0 && rect.height > 0);
  for (const frame of drawn) checkFits(address, frame, pages[frame.page]);
  const places = cutOut(
    drawn.filter(({ triangles }) => triangles),
    pages,
    makeTexture,
  );
  for (const frame of drawn)
    if (!places.has(frame)) places.set(frame, { texture: pages[frame.page], rect: frame.rect });

  let blank: Placed | undefined;
  return data.frames.map((frame) => {
    const place = places.get(frame);
    if (!place) blank ??= { texture: makeTexture({ width: 1, height: 1 }), rect: { x: 0, y: 0, width: 1, height: 1 } };
    const region = regionOf(frame, place ?? (blank as Placed));
    // Only its natural size changes: what it shows is held as fractions.
    return Object.assign(region, { width: region.width / resolution, height: region.height / resolution });
  });
}

/** Turns the file's y, which points down, into ours. */
function regionOf({ rotated, sourceSize, trim }: AtlasFrameData, { texture, rect }: Placed): TextureRegion {
  const [width, height] = rotated ? [rect.height, rect.width] : [rect.width, rect.height];
  const whole = { width: sourceSize.width || width, height: sourceSize.height || height };
  const isTrimmed = trim.x !== 0 || trim.y !== 0 || whole.width !== width || whole.height !== height;
  return new TextureRegion(
    texture,
    { ...rect, y: texture.height - rect.y - rect.height },
    { rotated, trim: isTrimmed ? { ...whole, x: trim.x, y: whole.height - trim.y - height } : undefined },
  );
}

function checkFits(address: string, { name, rect }: AtlasFrameData, { width, height }: Texture): void {
  if (rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= width && rect.y + rect.height <= height) return;
  throw new FormatError(
    address,
    `frame ${quote(name)}, ${rect.width}x${rect.height} at (${rect.x}, ${rect.y}), lies outside its ${width}x${height} image. Export the two together, or pass the right one as "image".`,
  );
}
