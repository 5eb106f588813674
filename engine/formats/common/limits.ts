/** The parsers' limits. A file that exceeds a limit is rejected before the memory is allocated. */
export const FORMAT_LIMITS = {
  /** The size of one file: 128 MiB. */
  fileBytes: 134_217_728,
  /** Levels of XML elements, or of JSON objects and arrays. */
  nesting: 200,
  /** XML elements, JSON objects and arrays, lines of a font or an atlas, or chunks of an Aseprite file, in one file. */
  items: 2_097_152,
  /** Cells in all the tile layers of one map: two layers of 4,096 x 4,096. */
  cells: 33_554_432,
  /** The unpacked size of an embedded image: 64 MiB. A layer may unpack only to the size that it declares. */
  inflatedBytes: 67_108_864,
  /** Pixels in one image: 16,384 x 16,384. */
  imagePixels: 268_435_456,
  /** Pixels in all the drawn cels of an Aseprite file, and in all its distinct frames: 256 frames of 512 x 512. */
  asepritePixels: 67_108_864,
} as const;
