import type { Size } from '../../math/vector.js';
import { loadDependency, nodeModule } from './node-apis.js';

/** An image as RGBA bytes, top row first. */
export interface RgbaImage extends Readonly<Size> {
  readonly data: Uint8Array;
}

interface Pngjs {
  PNG: { sync: { read(file: Uint8Array): RgbaImage; write(image: RgbaImage): Uint8Array } };
}

/** Reads and writes PNG files. Every colour type and depth is read as 8-bit RGBA. */
export class PngCodec {
  readonly #library: Pngjs;

  /** @param root The project's folder, from which the library is found. */
  constructor(root: string) {
    this.#library = loadDependency(root, 'pngjs') as Pngjs;
  }

  decode(file: Uint8Array): RgbaImage {
    return this.#library.PNG.sync.read(nodeModule('buffer').Buffer.from(file));
  }

  encode({ width, height, data }: RgbaImage): Uint8Array {
    return this.#library.PNG.sync.write({ width, height, data: nodeModule('buffer').Buffer.from(data) });
  }
}
