import type { AtlasData, AtlasFrameData } from '../formats/atlas/atlas-data.js';
import { FormatError, quote } from '../formats/common/format-error.js';
import type { Texture } from '../gl/texture.js';
import { TextureRegion } from '../gl/texture-region.js';
import type { TextureSource } from '../gl/texture-source.js';
import { type FrameLocation, needsRepacking, repackFrames } from './repacked-frames.js';

/** One file of an atlas, with the textures and settings that its regions are made from. */
export interface RegionInputs {
  readonly address: string;
  readonly data: Pick<AtlasData, 'frames'>;
  readonly pages: readonly Texture[];
  readonly resolution: number;
  readonly makeTexture: (source: TextureSource) => Texture;
}

/** Returns a region for each frame, in file order. */
export function regionsOf({ address, data, pages, resolution, makeTexture }: RegionInputs): TextureRegion[] {
  const drawn = data.frames.filter(({ rect }) => rect.width > 0 && rect.height > 0);
  for (const frame of drawn) checkFits(address, frame, pages[frame.page]);
  const locations = repackFrames(drawn.filter(needsRepacking), pages, makeTexture);
  for (const frame of drawn)
    if (!locations.has(frame)) locations.set(frame, { texture: pages[frame.page], rect: frame.rect });

  let blank: FrameLocation | undefined;
  return data.frames.map((frame) => {
    const location = locations.get(frame);
    if (!location)
      blank ??= {
        texture: makeTexture({ width: 1, height: 1, pixels: new Uint8Array(4) }),
        rect: { x: 0, y: 0, width: 1, height: 1 },
      };
    const region = regionOf(frame, location ?? (blank as FrameLocation));
    // Only the natural size changes, because the region stores its texture coordinates as fractions.
    return Object.assign(region, { width: region.width / resolution, height: region.height / resolution });
  });
}

/** Makes a frame's region, converting the file's y-down coordinates to y-up. */
function regionOf({ rotated, sourceSize, trim }: AtlasFrameData, { texture, rect }: FrameLocation): TextureRegion {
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
