/** What an image file's header says. */
export interface ImageInfo {
  readonly type: 'png' | 'jpeg' | 'gif' | 'webp' | 'bmp' | 'ico' | 'avif' | 'svg' | 'tiff';
  readonly mimeType: string;
  /** In pixels, as a browser shows it. */
  readonly width: number;
  readonly height: number;
}

/** An image file that came inside another file. */
export interface EmbeddedImage extends ImageInfo {
  readonly bytes: Uint8Array;
  /** For a TIFF, which few browsers decode: RGBA with straight alpha, top row first. */
  readonly pixels: Uint8Array | null;
}
