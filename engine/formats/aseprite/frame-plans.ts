import type { RectLike } from '../../math/rect.js';
import { FormatError, quote } from '../common/format-error.js';
import { Budget } from './budget.js';
import type { AsepriteDocument, Cel, Frame, Grid, Layer, Tileset } from './document.js';

/** A cel to draw, or a group to flatten and draw. `area` is the part of the canvas that it covers. */
export interface Part {
  readonly layer: Layer;
  readonly cel?: Cel;
  /** A group's parts, bottom first. */
  readonly parts: Part[];
  area: RectLike;
}

/** What to draw for a frame. Frames that show the same cels in the same way share a plan. */
export interface FramePlan extends Pick<Part, 'parts' | 'area'> {
  readonly palette: Uint32Array | undefined;
}

/** Works out what each frame draws, and checks the limits. No pixels are unpacked yet. */
export function planFrames(document: AsepriteDocument, chosen: ReadonlySet<Layer>): FramePlan[] {
  const budget = new Budget(document);
  const plans = new Map<string, FramePlan>();
  let paletteNumber = 0;
  return document.frames.map((frame, index) => {
    if (frame.palette !== document.frames[index - 1]?.palette) paletteNumber++;
    const cels = [...frame.cels.values()].filter(({ layer }) => chosen.has(layer));
    const key = [
      paletteNumber,
      cels.map(({ grid, x, y, opacity, zIndex }) => [grid?.offset, x, y, opacity, zIndex]),
    ].join();
    const plan = plans.get(key) ?? planFrame(document, frame, cels, budget);
    plans.set(key, plan);
    return plan;
  });
}

/** Returns a tilemap layer's tileset, which must be in the file. */
export function tilesetOf({ tilesets, address }: AsepriteDocument, layer: Layer): Tileset & { grid: Grid } {
  const tileset = tilesets.get(layer.tileset);
  if (tileset?.grid) return { ...tileset, grid: tileset.grid };
  const problem = tileset
    ? 'is in another file. Convert the layer to a normal layer'
    : 'is missing. The file is damaged';
  throw new FormatError(address, `The tileset of the layer ${quote(layer.name)} ${problem}.`);
}

function planFrame(document: AsepriteDocument, { palette }: Frame, cels: readonly Cel[], budget: Budget): FramePlan {
  const { composesGroups } = document;
  const top: Part[] = [];
  const groups = new Map<Layer, Part>();
  const add = (part: Part): Part => {
    const parent = composesGroups ? part.layer.parent : undefined;
    if (parent && !groups.has(parent)) groups.set(parent, add({ layer: parent, parts: [], area: part.area }));
    (parent ? (groups.get(parent) as Part).parts : top).push(part);
    return part;
  };
  for (const cel of cels) {
    const area = areaOf(document, cel, budget);
    if (area.width > 0 && area.height > 0) add({ layer: cel.layer, cel, parts: [], area });
  }

  // The background stays at the bottom. A cel that a z-index moves onto another's place goes past that cel.
  const zOf = ({ cel }: Part): number => cel?.zIndex ?? 0;
  const orderOf = (part: Part): number => (composesGroups ? part.layer.position : part.layer.index) + zOf(part);
  const arrange = (parts: Part[]): RectLike => {
    parts.sort((a, b) => +b.layer.isBackground - +a.layer.isBackground || orderOf(a) - orderOf(b) || zOf(a) - zOf(b));
    for (const part of parts) {
      if (!part.cel) part.area = arrange(part.parts);
      budget.addDrawn(part.area, part.layer.blendMode);
    }
    return parts.map(({ area }) => area).reduce(unionOf, parts[0]?.area ?? { x: 0, y: 0, width: 0, height: 0 });
  };
  const area = arrange(top);
  budget.addFrame(
    area,
    [...groups.values()].map((group) => group.area),
  );
  return { parts: top, area, palette };
}

/** Returns the part of the canvas that a cel covers. Its width or height is 0 or less if the cel lies outside. */
function areaOf(document: AsepriteDocument, cel: Cel, budget: Budget): RectLike {
  const grid = cel.grid as Grid;
  const tileset = grid.masks && tilesetOf(document, cel.layer);
  budget.addGrid(grid);
  if (tileset) budget.addGrid(tileset.grid);
  const [x, y] = [Math.max(cel.x, 0), Math.max(cel.y, 0)];
  const right = Math.min(cel.x + grid.width * (tileset?.tileWidth ?? 1), document.width);
  const bottom = Math.min(cel.y + grid.height * (tileset?.tileHeight ?? 1), document.height);
  return { x, y, width: right - x, height: bottom - y };
}

function unionOf(a: RectLike, b: RectLike): RectLike {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}
