/** The parsers' limits. A file that exceeds a limit is rejected before the memory is allocated. */
export const FORMAT_LIMITS = {
  /** The size of one file: 128 MiB. */
  fileBytes: 134_217_728,
  /** Levels of XML elements, or of JSON objects and arrays. */
  nesting: 200,
  /** XML elements, JSON objects and arrays, or lines of a font, in one file. */
  items: 2_097_152,
  /** Cells in all the tile layers of one map: two layers of 4,096 x 4,096. */
  cells: 33_554_432,
  /** The unpacked size of an embedded image: 64 MiB. A layer may unpack only to the size that it declares. */
  inflatedBytes: 67_108_864,
  /** Pixels in one image: 16,384 x 16,384. */
  imagePixels: 268_435_456,
} as const;
