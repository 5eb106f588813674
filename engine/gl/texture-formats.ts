import { checkChoice } from '../checks/checks.js';

/** How a texel is stored, by the lower-case name of its WebGL2 internal format. */
export type TextureFormat =
  | `${'r' | 'rg' | 'rgb' | 'rgba'}${'8' | '8_snorm' | '16f' | '32f' | `${8 | 16 | 32}${'i' | 'ui'}`}`
  | 'srgb8'
  | 'srgb8_alpha8'
  | 'rgb10_a2'
  | 'r11f_g11f_b10f';

/** The values of texels, in the typed array that their format takes. */
export type TexelArray = Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array;

export interface TexelArrayClass {
  new (length: number): TexelArray;
  readonly BYTES_PER_ELEMENT: number;
}

/** What a shader reads from a format and writes to it: `vec4`, `ivec4` or `uvec4`. */
export type ScalarType = 'float' | 'int' | 'uint';

/** What the engine needs to know to upload, sample, clear and read a format. */
export interface FormatInfo {
  readonly name: TextureFormat | 'depth24_stencil8';
  readonly channels: number;
  readonly scalar: ScalarType;
  /** The array that holds its values on the CPU. A 16-bit float is a 32-bit float there. */
  readonly Array: TexelArrayClass;
  /** Whether one array element holds all the channels of a texel. */
  readonly isPacked?: boolean;
  /** The GPU memory of a texel. */
  readonly bytes: number;
}

const CHANNELS = ['r', 'rg', 'rgb', 'rgba'];

/** By the end of a format's name: the scalar type, the array, and the GPU memory of a channel. */
// biome-ignore format: a table reads better than a column
const ENCODINGS: Record<string, readonly [ScalarType, TexelArrayClass, number]> = {
  '8': ['float', Uint8Array, 1], '8_snorm': ['float', Int8Array, 1],
  '16f': ['float', Float32Array, 2], '32f': ['float', Float32Array, 4],
  '8i': ['int', Int8Array, 1], '16i': ['int', Int16Array, 2], '32i': ['int', Int32Array, 4],
  '8ui': ['uint', Uint8Array, 1], '16ui': ['uint', Uint16Array, 2], '32ui': ['uint', Uint32Array, 4],
};

const IRREGULAR: readonly FormatInfo[] = [
  { name: 'srgb8', channels: 3, scalar: 'float', Array: Uint8Array, bytes: 3 },
  { name: 'srgb8_alpha8', channels: 4, scalar: 'float', Array: Uint8Array, bytes: 4 },
  { name: 'rgb10_a2', channels: 4, scalar: 'float', Array: Uint32Array, isPacked: true, bytes: 4 },
  { name: 'r11f_g11f_b10f', channels: 3, scalar: 'float', Array: Float32Array, bytes: 4 },
];

/** The format of a framebuffer's depth texture. */
export const DEPTH_FORMAT: FormatInfo = {
  name: 'depth24_stencil8',
  channels: 1,
  scalar: 'float',
  Array: Uint32Array,
  bytes: 4,
};

let formats: Map<string, FormatInfo> | undefined;

/** Throws for an unknown format. `what` names the call and the argument. */
export function formatInfoOf(what: string, name: TextureFormat): FormatInfo {
  formats ??= new Map([...listRegularFormats(), ...IRREGULAR].map((format) => [format.name, format]));
  if (!formats.has(name)) checkChoice(what, name, [...formats.keys()]);
  return formats.get(name) as FormatInfo;
}

function listRegularFormats(): FormatInfo[] {
  return Object.entries(ENCODINGS).flatMap(([ending, [scalar, Array, bytes]]) =>
    CHANNELS.map((start, index) => {
      const channels = index + 1;
      return { name: (start + ending) as TextureFormat, channels, scalar, Array, bytes: bytes * channels };
    }),
  );
}

/** How many array elements a texel takes. */
export function elementsOf({ isPacked, channels }: FormatInfo): number {
  return isPacked ? 1 : channels;
}

export function internalFormatOf(gl: WebGL2RenderingContext, { name }: FormatInfo): number {
  return gl[name.toUpperCase() as 'RGBA8'];
}

/** Returns the `format` and `type` arguments of an upload or a read. */
export function transferOf(gl: WebGL2RenderingContext, format: FormatInfo): [format: number, type: number] {
  if (format === DEPTH_FORMAT) return [gl.DEPTH_STENCIL, gl.UNSIGNED_INT_24_8];
  if (format.isPacked) return [gl.RGBA, gl.UNSIGNED_INT_2_10_10_10_REV];
  const layouts =
    format.scalar === 'float'
      ? [gl.RED, gl.RG, gl.RGB, gl.RGBA]
      : [gl.RED_INTEGER, gl.RG_INTEGER, gl.RGB_INTEGER, gl.RGBA_INTEGER];
  const arrays: TexelArrayClass[] = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array];
  // GL numbers its types in the order of `arrays`, from BYTE on.
  const type = format.Array === Float32Array ? gl.FLOAT : gl.BYTE + arrays.indexOf(format.Array);
  return [layouts[format.channels - 1], type];
}
