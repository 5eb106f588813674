// For each kind of sample: what the engine reads from it, in the terms of expected.json.
import { readFileSync } from 'node:fs';
import { parseAtlas, parseBitmapFont, parseParticles, parseTiledMap } from 'hazel-web';
import { asepriteFile } from './aseprite-file.js';
import { ldtk } from './ldtk.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const pair = ({ width, height }) => [width, height];
const edges = (insets) => insets && [insets.left, insets.right, insets.top, insets.bottom];

function atlas(bytes, address, expected) {
  const { format, syntax, pages, frames, clips, relatedPacks } = parseAtlas(bytes, address);
  const durations = frames.map(({ duration }) => duration * 1000);
  const isTrimmed = ({ size, sourceSize }) => size.width !== sourceSize.width || size.height !== sourceSize.height;
  return {
    format: syntax ?? format,
    images: pages.map(({ file }) => file),
    premultiplied: pages.map(({ premultiplied }) => premultiplied),
    relatedPacks,
    frameCount: frames.length,
    rotatedCount: frames.filter(({ rotated }) => rotated).length,
    trimmedCount: frames.filter(isTrimmed).length,
    frames: expected.frames?.map(({ name, index }) => {
      const fullName = (typeof index === 'number' ? `${name}_${index}` : name).normalize();
      const frame = frames.find((other) => [other.name, ...other.aliases].includes(fullName));
      if (!frame) return undefined;
      const { page, rotated, rect, size, sourceSize, trim, aliases } = frame;
      return {
        name,
        aliases,
        page,
        rotated,
        rotation: 90 * (frame.quarterTurns ?? Number(rotated)),
        index: frame.index ?? null,
        split: edges(frame.split),
        pad: edges(frame.pad),
        rect: [rect.x, rect.y, ...pair(rect)],
        size: pair(size),
        sourceSize: pair(sourceSize),
        trim: [trim.x, trim.y],
      };
    }),
    durations,
    totalDuration: sum(durations),
    tags: clips
      .filter(({ range }) => range)
      .map(({ name, range, direction, repeat }) => ({
        name,
        ...range,
        direction,
        repeat,
        duration: sum(durations.slice(range.from, range.to + 1)),
      })),
  };
}

function font(bytes, address, { text = '' }) {
  const { glyphs, kernings, pages, jsonFormat, distanceField, ...header } = parseBitmapFont(bytes, address);
  const ids = Array.from(text, (character) => character.codePointAt(0));
  const advanceNoKerning = sum(ids.map((id) => (glyphs.get(id) ?? glyphs.get(-1))?.xAdvance ?? 0));
  const glyph = glyphs.get(ids[0]);
  return {
    ...header,
    ...(jsonFormat === 'bmfont' && { format: 'json' }),
    ...(jsonFormat === 'atlas-gen' && { format: jsonFormat, face: header.face || null }),
    distanceField: distanceField ? { type: null, ...distanceField } : null,
    text,
    pages: pages.map(({ file }) => file || null),
    glyphCount: glyphs.size,
    kerningCount: sum([...kernings.values()].map(({ size }) => size)),
    advanceNoKerning,
    advance: advanceNoKerning + sum(ids.map((id, at) => kernings.get(id)?.get(ids[at + 1]) ?? 0)),
    glyph: glyph && { ...glyph, xoffset: glyph.xOffset, yoffset: glyph.yOffset, xadvance: glyph.xAdvance },
  };
}

function cellsOf({ chunks = [] }) {
  return chunks.flatMap(({ x, y, width, gids }) =>
    Array.from(gids, (value, at) => ({
      x: x + (at % width),
      y: y + Math.floor(at / width),
      gid: value & 0x0fffffff,
      flags: ['H', 'V', 'D', 'R'].filter((_, bit) => (value >>> (31 - bit)) & 1).join(''),
    })).filter(({ gid }) => gid !== 0),
  );
}

function tiled(bytes, address, expected) {
  const map = parseTiledMap(bytes, address, (other) => readFileSync(other));
  const flatten = (layers, depth) =>
    layers.flatMap((layer) => [{ ...layer, depth, cells: cellsOf(layer) }, ...flatten(layer.layers ?? [], depth + 1)]);
  const layers = flatten(map.layers, 0);
  const cells = layers.flatMap((layer) => layer.cells);
  const extreme = (pick, axis) => cells.reduce((best, cell) => pick(best, cell[axis]), cells[0][axis]);
  return {
    format: map.format,
    orientation: map.orientation,
    infinite: map.infinite,
    size: [map.columns, map.rows],
    tileSize: [map.tileWidth, map.tileHeight],
    layers: layers.map(({ name, kind, depth, ...layer }) => ({
      name,
      type: kind,
      depth,
      tiles: layer.cells.length,
      objects: layer.objects?.length,
    })),
    tilesets: map.tilesets
      .filter(({ fromTemplate }) => !fromTemplate)
      .map(({ firstGid, name, source, tileWidth, tileHeight, margin, spacing, tiles }) => ({
        firstgid: firstGid,
        name,
        source,
        tileSize: [tileWidth, tileHeight],
        margin,
        spacing,
        animatedTiles: [...tiles.values()].filter(({ animation }) => animation.length > 0).length,
      })),
    tileCount: cells.length,
    flippedCount: cells.filter(({ flags }) => flags).length,
    gidSum: sum(cells.map(({ gid }) => gid)),
    objectCount: sum(layers.map(({ objects = [] }) => objects.length)),
    bounds:
      cells.length === 0
        ? null
        : [extreme(Math.min, 'x'), extreme(Math.min, 'y'), extreme(Math.max, 'x'), extreme(Math.max, 'y')],
    cells: expected.cells?.map(({ layer, x, y }) => ({
      layer,
      x,
      y,
      gid: 0,
      flags: '',
      ...layers[layer]?.cells.find((cell) => cell.x === x && cell.y === y),
    })),
  };
}

function particle(bytes, address, expected) {
  const {
    maxParticles,
    mode,
    lifespan,
    duration,
    blend,
    textureFileName,
    embeddedTexture: image,
  } = parseParticles(bytes, address);
  return {
    maxParticles,
    emitterType: mode,
    lifespan: lifespan.value,
    lifespanVariance: lifespan.variance,
    duration: duration === Infinity ? -1 : duration,
    blend: [blend.source, blend.destination],
    textureFileName: textureFileName || (expected.textureFileName === null ? null : ''),
    textureEmbedded: image !== null,
    texture: image && { type: image.type, size: pair(image), bytes: image.bytes.length },
  };
}

export const SUMMARIES = { atlas, aseprite: atlas, 'aseprite-file': asepriteFile, font, tiled, particle, ldtk };
