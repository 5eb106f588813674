import type { Insets, RectLike } from '../../math/rect.js';
import type { Size, Vector2 } from '../../math/vector.js';
import type { Fields } from '../common/fields.js';
import { resolvePath, withExtension } from '../common/paths.js';
import type { AtlasFrameData, AtlasPageData } from './atlas-data.js';

/** Reads the page whose image is named by the field `key`. */
export function readPage(fields: Fields, key: string): AtlasPageData {
  const file = fields.string(key, '') || null;
  return { file, address: file ? resolvePath(fields.address, file) : withExtension(fields.address, '.png') };
}

/** Computes a sprite's rectangle in the sheet from its position and its upright size. */
export function placeInSheet(
  { x, y }: Vector2,
  size: Size,
  rotated: boolean,
): Pick<AtlasFrameData, 'rect' | 'rotated' | 'size'> {
  const { width, height } = size;
  return { rect: rotated ? { x, y, width: height, height: width } : { x, y, width, height }, rotated, size };
}

/** Returns how far an area, with y down, lies from the edges of the rectangle that it is in. */
export function insetsOf({ x, y, width, height }: RectLike, outer: Size): Insets {
  return { left: x, right: outer.width - x - width, top: y, bottom: outer.height - y - height };
}

/** Reads the text that Aseprite exports with a tag or a slice. */
export function readUserData(fields: Fields): { userData?: string } {
  const userData = fields.get('data');
  return userData && typeof userData === 'string' ? { userData } : {};
}

/** Reads the triangle corners of a polygon-packed frame from its `verticesUV` and `triangles`. */
export function readTriangles(frame: Fields, numbersAt: (key: string) => number[]): Vector2[] | null {
  if (!frame.has('triangles') || !frame.has('verticesUV')) return null;
  const coordinates = numbersAt('verticesUV');
  const corners = numbersAt('triangles').map((index) => ({ x: coordinates[2 * index], y: coordinates[2 * index + 1] }));
  if (corners.length % 3 !== 0 || !corners.every(({ x, y }) => Number.isFinite(x + y)))
    frame.fail('"triangles" must list three of the points in "verticesUV" for each triangle.', 'triangles');
  return corners.length > 0 ? corners : null;
}
