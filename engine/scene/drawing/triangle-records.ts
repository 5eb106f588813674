import { type Edges, type TextureFrame, WHOLE } from '../../gl/texture.js';
import { packColor } from '../../math/color.js';
import type { Vector2 } from '../../math/vector.js';
import type { Geometry } from './geometry.js';
import { CODE, EMPTY, FLAG, RECORD_WORDS, TEXTURED_TRIANGLE, TRIANGLE } from './record-buffer.js';
import type { Triangles } from './triangles.js';

/** The region of a whole texture has no edges, so that its `wrap` option applies outside 0 to 1. */
const UNBOUNDED: Edges = [-1e9, -1e9, 1e9, 1e9];

/** `opaqueBits` has a bit for each corner, the first lowest. The other corners are clear. */
export function appendPlainTriangle(
  geometry: Geometry,
  groupCode: number,
  corners: readonly Readonly<Vector2>[],
  color: number,
  opaqueBits: number,
): void {
  const at = geometry.append(undefined);
  const { floats, ints } = geometry.records;
  for (let corner = 0; corner < 3; corner++) {
    floats[at + 2 * corner] = corners[corner].x;
    floats[at + 2 * corner + 1] = corners[corner].y;
    ints[at + 8 + corner] = (opaqueBits >> corner) & 1 ? color : 0;
  }
  ints[at + CODE] = TRIANGLE | groupCode;
}

export function appendTriangles(geometry: Geometry, groupCode: number, triangles: Triangles): void {
  const { positions, indices, uvs, colors, opacities } = triangles;
  const frame = triangles.texture?._frame;
  const count = indices ? indices.length : positions.length / 2;
  const kind = !uvs ? TRIANGLE : frame && frame.trim !== WHOLE ? TEXTURED_TRIANGLE | FLAG : TEXTURED_TRIANGLE;
  for (let first = 0; first < count; first += 3) {
    // Adding the second record may move the first, so the last index is the one to go by.
    let at = geometry.append(frame?.texture);
    if (uvs) at = geometry.append(frame?.texture) - RECORD_WORDS;
    const { floats, ints } = geometry.records;
    for (let corner = 0; corner < 3; corner++) {
      const vertex = indices ? indices[first + corner] : first + corner;
      floats[at + 2 * corner] = positions[2 * vertex];
      floats[at + 2 * corner + 1] = positions[2 * vertex + 1];
      ints[at + 8 + corner] = packColor(colors ? colors[vertex] : 0xffffff, opacities ? opacities[vertex] : 1);
      if (uvs) writeUv(floats, at + RECORD_WORDS + 2 * corner, uvs, vertex, frame);
    }
    ints[at + CODE] = kind | groupCode;
    if (!uvs) continue;
    floats[at + RECORD_WORDS + 6] = frame?.rotated ? 1 : 0;
    ints[at + RECORD_WORDS + CODE] = EMPTY;
    floats.set(frame && frame.uv !== WHOLE ? frame.uv : UNBOUNDED, at + RECORD_WORDS + 8);
  }
}

/** Maps a vertex's uv from the upright, untrimmed frame to the frame's texture. */
function writeUv(
  floats: Float32Array,
  at: number,
  uvs: ArrayLike<number>,
  vertex: number,
  frame: TextureFrame | undefined,
): void {
  const trim = frame?.trim ?? WHOLE;
  const region = frame?.uv ?? WHOLE;
  const across = (uvs[2 * vertex] - trim[0]) / (trim[2] - trim[0]);
  const up = (uvs[2 * vertex + 1] - trim[1]) / (trim[3] - trim[1]);
  floats[at] = region[0] + (frame?.rotated ? up : across) * (region[2] - region[0]);
  floats[at + 1] = region[1] + (frame?.rotated ? 1 - across : up) * (region[3] - region[1]);
}
