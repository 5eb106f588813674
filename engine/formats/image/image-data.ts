/** The type and size that an image file's header gives. */
export interface ImageInfo {
  readonly type: 'png' | 'jpeg' | 'gif' | 'webp' | 'bmp' | 'ico' | 'avif' | 'svg' | 'tiff';
  readonly mimeType: string;
  /** The width in pixels, as a browser shows the image. */
  readonly width: number;
  /** The height in pixels, as a browser shows the image. */
  readonly height: number;
}

/** An image file that is embedded in another file. */
export interface EmbeddedImage extends ImageInfo {
  readonly bytes: Uint8Array;
  /** The decoded pixels of a TIFF, which few browsers decode: RGBA with straight alpha, top row first. */
  readonly pixels: Uint8Array | null;
}
