import { describe } from '../checks/checks.js';
import type { AtlasFrameData, AtlasSliceData } from '../formats/atlas/atlas-data.js';
import { insetsOf } from '../formats/atlas/atlas-parts.js';
import { cropTexture } from '../gl/crop-texture.js';
import type { TextureLike, TextureRegion } from '../gl/texture-region.js';
import { type Insets, Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import { normalizeName, throwNotFound } from './atlas-names.js';

/** A frame as its file describes it, and as it is drawn. */
export interface AtlasFrame {
  readonly data: AtlasFrameData;
  readonly region: TextureRegion;
}

/** A frame's index in the atlas's `names`, or the frame itself, such as the `texture` of a sprite that plays a clip. */
type FrameChoice = number | TextureLike;

/** An atlas's Aseprite slices. Each method takes the public call's name for its errors. */
export class AtlasSlices {
  constructor(
    readonly all: readonly AtlasSliceData[],
    private readonly frames: readonly AtlasFrame[],
    private readonly resolution: number,
  ) {}

  has(name: string): boolean {
    return this.all.some((slice) => slice.name === normalizeName(name));
  }

  /** In view units, from the bottom left of the untrimmed frame. */
  rectOf(call: string, name: string, choice: FrameChoice): Rect {
    const frame = this.#indexOf(call, choice);
    const { x, y, width, height } = this.#keyOf(call, name, frame).bounds;
    const bottom = this.frames[frame].data.sourceSize.height - y - height;
    return new Rect(...[x, bottom, width, height].map((pixels) => pixels / this.resolution));
  }

  /** Returns the slice's pivot, or else its centre, as fractions of the untrimmed frame from the top left. */
  pivotOf(call: string, name: string, choice: FrameChoice): Vector2 {
    const frame = this.#indexOf(call, choice);
    const { bounds, pivot } = this.#keyOf(call, name, frame);
    const { x, y } = pivot ?? { x: bounds.width / 2, y: bounds.height / 2 };
    const { width, height } = this.frames[frame].data.sourceSize;
    return { x: (bounds.x + x) / width, y: (bounds.y + y) / height };
  }

  nineSliceOf(call: string, name: string, frame: number): [texture: TextureRegion, insets: Insets] {
    const { bounds, center } = this.#keyOf(call, name, frame);
    if (!center) throw new RangeError(`${call}: the slice "${name}" has no centre. Tick "9-Slices" in its properties.`);
    const texture = cropTexture(this.frames[frame].region, this.rectOf(call, name, frame));
    if (!texture) throw new RangeError(`${call}: the slice "${name}" has no pixels on frame ${frame}.`);
    return [texture, toViewInsets(insetsOf(center, bounds), this.resolution)];
  }

  #indexOf(call: string, frame: FrameChoice): number {
    if (typeof frame !== 'object') return frame;
    const index = this.frames.findIndex(({ region }) => region === frame);
    if (index < 0) throw new RangeError(`${call}: ${describe(frame)} is not one of this atlas's frames.`);
    return index;
  }

  #keyOf(call: string, name: string, frame: number): AtlasSliceData['keys'][number] {
    const names = this.all.map((slice) => slice.name);
    const { keys } = this.all[names.indexOf(normalizeName(name))] ?? throwNotFound(call, 'slice', name, names);
    const key = keys.findLast((each) => each.frame <= frame);
    if (!key || !this.frames[frame]) throw new RangeError(`${call}: "${name}" is not on frame ${describe(frame)}.`);
    return key;
  }
}

/** Converts insets from a file's pixels to view units. */
export function toViewInsets({ left, right, top, bottom }: Insets, resolution: number): Insets {
  return { left: left / resolution, right: right / resolution, top: top / resolution, bottom: bottom / resolution };
}
