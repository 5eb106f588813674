import { FORMAT_LIMITS } from '../common/limits.js';
import { ChunkReader } from './chunk-reader.js';
import type { AsepriteDocument, Frame, Header, UserDataOwner } from './document.js';
import { readCel, readLayer, readTileset } from './layer-chunks.js';
import { PALETTE_SIZE, readOldPalette, readPalette, readSlice, readTags, readUserText } from './sprite-chunks.js';

const FRAME_MAGIC = 0xf1fa;
const [OLD_PALETTE, SIX_BIT_PALETTE, PALETTE] = [0x0004, 0x0011, 0x2019];
const [LAYER, CEL, CEL_EXTRA, TAGS, USER_DATA, SLICE, TILESET] = [
  0x2004, 0x2005, 0x2006, 0x2018, 0x2020, 0x2022, 0x2023,
];
const COLOR_MODES: Readonly<Record<number, Header['colorMode']>> = { 8: 'indexed', 16: 'grayscale', 32: 'rgba' };
const [HAS_LAYER_OPACITY, COMPOSES_GROUPS] = [1, 2];

/** Reads the structure of an Aseprite file. The cels stay packed, as views of the file's bytes. */
export class DocumentReader {
  readonly document: AsepriteDocument;
  readonly #frameCount: number;
  /** In milliseconds, for old files whose frames have no durations of their own. */
  readonly #defaultDuration: number;
  /** What the next user data chunks belong to, last first. */
  #owners: UserDataOwner[] = [];
  #hasNewPalette = false;
  #items = 0;

  constructor(bytes: Uint8Array, address: string) {
    const file = ChunkReader.ofFile(bytes, address);
    const header = file.part(128);
    const fileSize = header.unsigned(4);
    header.skip(2);
    const [frameCount, width, height, depth] = [0, 0, 0, 0].map(() => header.unsigned(2));
    if (frameCount * width * height === 0) header.throwDamaged('gives no frames or no size');
    const flags = header.unsigned(4);
    this.#frameCount = frameCount;
    this.#defaultDuration = header.unsigned(2) || 100;
    header.skip(8);
    this.document = {
      address,
      width,
      height,
      colorMode: COLOR_MODES[depth] ?? header.throwDamaged(`gives a colour depth of ${depth} bits`),
      bytesPerPixel: depth / 8,
      hasLayerOpacity: (flags & HAS_LAYER_OPACITY) !== 0,
      composesGroups: (flags & COMPOSES_GROUPS) !== 0,
      transparentIndex: header.unsigned(1),
      layers: [],
      frames: [],
      tilesets: new Map(),
      tags: [],
      slices: [],
    };
    // Messages count frames from 1, as the editor does.
    for (let number = 1; number <= frameCount; number++) this.#readFrame(file, `frame ${number}`);
    if (file.offset < Math.min(fileSize, bytes.length)) header.throwDamaged('gives fewer frames than the file has');
    this.#resolveLinks(file);
  }

  #readFrame(file: ChunkReader, what: string): void {
    const size = file.unsigned(4);
    const part = file.part(Math.max(size - 4, 0), what);
    if (part.unsigned(2) !== FRAME_MAGIC) part.throwDamaged('does not start where it should');
    const [oldCount, duration] = [part.unsigned(2), part.unsigned(2) || this.#defaultDuration];
    part.skip(2);
    const chunkCount = part.unsigned(4) || oldCount;
    this.#count(part, chunkCount);
    const { frames } = this.document;
    const frame: Frame = { duration: duration / 1000, cels: new Map(), palette: frames.at(-1)?.palette };
    for (let index = 0; index < chunkCount; index++) this.#readChunk(part.part(part.unsigned(4) - 4), frame, what);
    if (part.remaining >= 6) part.throwDamaged('has more chunks than it declares');
    frames.push(frame);
  }

  #readChunk(chunk: ChunkReader, frame: Frame, what: string): void {
    const { document } = this;
    const type = chunk.unsigned(2);
    if (type === CEL_EXTRA) return;
    if (type === USER_DATA) {
      const [owner, text] = [this.#owners.pop(), readUserText(chunk)];
      if (owner && text) owner.userData = text;
      return;
    }
    this.#owners = [];
    if (type === LAYER) this.#add(document.layers, [readLayer(chunk, document)]);
    else if (type === SLICE) this.#add(document.slices, [readSlice(chunk, (keys) => this.#count(chunk, keys))]);
    else if (type === TILESET) document.tilesets.set(...readTileset(chunk, document));
    else if (type === PALETTE || type === OLD_PALETTE || type === SIX_BIT_PALETTE)
      this.#readPalette(chunk, type, frame);
    else if (type === TAGS) {
      const tags = readTags(chunk, this.#frameCount);
      this.#count(chunk, tags.length);
      this.#add(document.tags, tags);
    } else if (type === CEL) {
      const cel = readCel(chunk, document, `a cel of ${what}`);
      if (frame.cels.has(cel.layer.index)) chunk.throwDamaged('has two cels for one layer');
      frame.cels.set(cel.layer.index, cel);
      this.#owners = [cel];
    }
  }

  #add<Item extends UserDataOwner>(list: Item[], items: readonly Item[]): void {
    for (const item of items) list.push(item);
    this.#owners = items.toReversed();
  }

  #readPalette(chunk: ChunkReader, type: number, frame: Frame): void {
    const { document } = this;
    // The sprite's own user data follows the first frame's palette.
    if (document.frames.length === 0) this.#owners = [document];
    // Aseprite writes an old chunk beside the new one, for its old versions.
    if (document.colorMode !== 'indexed' || (type !== PALETTE && this.#hasNewPalette)) return;
    const isShared = frame.palette === document.frames.at(-1)?.palette;
    frame.palette = (isShared ? frame.palette?.slice() : frame.palette) ?? new Uint32Array(PALETTE_SIZE);
    this.#hasNewPalette = type === PALETTE;
    if (type === PALETTE) readPalette(chunk, frame.palette);
    else readOldPalette(chunk, frame.palette, type === OLD_PALETTE ? 8 : 6);
  }

  /** A linked cel takes the pixels and the user data of another frame's cel, and keeps its own position and opacity. */
  #resolveLinks(file: ChunkReader): void {
    const { frames } = this.document;
    for (const [index, { cels }] of frames.entries()) {
      for (const cel of cels.values()) {
        if (cel.linkedFrame === null) continue;
        const original = frames[cel.linkedFrame]?.cels.get(cel.layer.index);
        if (!original?.grid)
          file.fail(`The Aseprite file is damaged: frame ${index + 1} links to a cel that is missing.`);
        cel.grid = original.grid;
        cel.userData ??= original.userData;
      }
    }
  }

  #count(reader: ChunkReader, items: number): void {
    this.#items += items;
    if (this.#items > FORMAT_LIMITS.items)
      reader.fail(`It declares more chunks, tags and slice keys than the limit of ${FORMAT_LIMITS.items}.`);
  }
}
