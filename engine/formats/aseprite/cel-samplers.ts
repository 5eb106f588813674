import { decompress } from '../common/compression.js';
import { FormatError } from '../common/format-error.js';
import type { AsepriteDocument, Cel, Grid, Layer } from './document.js';
import { tilesetOf } from './frame-plans.js';

/** Returns the colour, as 0xaabbggrr, of a pixel that is counted from an image's top left. */
export type Sampler = (x: number, y: number) => number;

/** Unpacks cels and tilesets, and reads their pixels as colours. */
export class CelSamplers {
  /** Only the grids that several cels use are kept. */
  readonly #unpacked = new Map<Grid, DataView | undefined>();

  constructor(private readonly document: AsepriteDocument) {
    for (const { grid } of document.tilesets.values()) if (grid) this.#unpacked.set(grid, undefined);
    for (const { cels } of document.frames)
      for (const { grid, linkedFrame } of cels.values())
        if (grid && linkedFrame !== null) this.#unpacked.set(grid, undefined);
  }

  samplerOf({ grid, layer }: Cel, palette: Uint32Array | undefined): Sampler {
    const { width, masks, bytesPerCell } = grid as Grid;
    if (!masks) return this.#pixelsOf(grid as Grid, layer, palette);

    const { tileWidth, tileHeight, tileCount, isFirstTileEmpty, grid: tiles } = tilesetOf(this.document, layer);
    const cells = this.#unpack(grid as Grid);
    const tilePixelAt = this.#pixelsOf(tiles, layer, palette);
    const cellAt = (at: number): number =>
      bytesPerCell === 4
        ? cells.getInt32(at, true)
        : bytesPerCell === 2
          ? cells.getUint16(at, true)
          : cells.getUint8(at);
    return (x, y) => {
      const cell = cellAt((Math.floor(y / tileHeight) * width + Math.floor(x / tileWidth)) * bytesPerCell);
      const id = (cell & masks.id) >>> 0;
      if (id >= tileCount || (id === 0 && isFirstTileEmpty)) return 0;
      const across = cell & masks.x ? tileWidth - 1 - (x % tileWidth) : x % tileWidth;
      const down = cell & masks.y ? tileHeight - 1 - (y % tileHeight) : y % tileHeight;
      if (!(cell & masks.diagonal)) return tilePixelAt(across, id * tileHeight + down);
      return down < tileWidth && across < tileHeight ? tilePixelAt(down, id * tileHeight + across) : 0;
    };
  }

  #pixelsOf(grid: Grid, { isBackground }: Layer, palette: Uint32Array | undefined): Sampler {
    const { colorMode, transparentIndex, address } = this.document;
    const { width } = grid;
    const data = this.#unpack(grid);
    if (colorMode === 'rgba') return (x, y) => data.getInt32((y * width + x) * 4, true);
    if (colorMode === 'grayscale') {
      return (x, y) => {
        const at = (y * width + x) * 2;
        return (data.getUint8(at) * 0x010101) | (data.getUint8(at + 1) << 24);
      };
    }
    if (!palette) throw new FormatError(address, 'The Aseprite file is damaged: it is indexed, but has no palette.');
    const clearIndex = isBackground ? -1 : transparentIndex;
    return (x, y) => {
      const index = data.getUint8(y * width + x);
      return index === clearIndex ? 0 : palette[index] | 0;
    };
  }

  #unpack(grid: Grid): DataView {
    const kept = this.#unpacked.get(grid);
    if (kept) return kept;
    const fail = (problem: string): never => {
      throw new FormatError(this.document.address, `The data of ${grid.what} ${problem}.`);
    };
    const size = grid.width * grid.height * grid.bytesPerCell;
    const bytes = grid.isCompressed ? decompress(grid.data, size, fail) : grid.data;
    if (bytes.length !== size) fail(`is damaged: it has ${bytes.length} bytes, but its size needs ${size}`);
    const view = new DataView(bytes.buffer, bytes.byteOffset, size);
    if (this.#unpacked.has(grid)) this.#unpacked.set(grid, view);
    return view;
  }
}
