import type { AtlasSliceData } from '../formats/atlas/atlas-data.js';
import { type Insets, Rect, type RectLike } from '../math/rect.js';
import type { Size } from '../math/vector.js';

/** An Aseprite slice as it is on one frame, in the file's pixels with y down. */
export type SliceKey = AtlasSliceData['keys'][number];

/** Converts an area of a frame from the file's pixels with y down to view units with y up. */
export function toViewRect({ x, y, width, height }: RectLike, frame: Size, resolution: number): Rect {
  return new Rect(...[x, frame.height - y - height, width, height].map((pixels) => pixels / resolution));
}

export function toViewInsets({ left, right, top, bottom }: Insets, resolution: number): Insets {
  return { left: left / resolution, right: right / resolution, top: top / resolution, bottom: bottom / resolution };
}
