import type { Size } from '../../math/vector.js';
import type { FilterJob } from './filter-job.js';
import { PixelRect } from './pixel-rect.js';

/** The places of some jobs' areas in one texture, and the size that the texture needs. */
export interface AtlasLayout extends Size {
  /** In the order of the jobs, in texels. */
  readonly cells: readonly Readonly<PixelRect>[];
}

/**
 * The side of a square that is sure to hold the shelves of some cells, given their total area and the tallest one's height.
 * Shelves of width w are at most 2 * texels / w + tallest high. Only a single cell can be wider than the square.
 */
export const atlasSideFor = (texels: number, tallest: number): number =>
  Math.ceil((tallest + Math.sqrt(tallest * tallest + 8 * texels)) / 2);

/** Packs areas into shelves, the tallest first. */
export function layOutAtlas(jobs: readonly FilterJob[], resolutionOf: (job: FilterJob) => number): AtlasLayout {
  const count = jobs.length;
  const cells: PixelRect[] = [];
  // A key holds a height and an index, because plain numbers sort several times as fast as with a comparison function.
  const keys = new Float64Array(count);
  let texels = 0;
  let tallest = 0;
  for (let index = 0; index < count; index++) {
    const { area, border } = jobs[index];
    const resolution = resolutionOf(jobs[index]);
    const cell = new PixelRect(border, border, Math.ceil(area.width * resolution), Math.ceil(area.height * resolution));
    cells.push(cell);
    keys[index] = cell.height * count + index;
    texels += (cell.width + 2) * (cell.height + 2);
    tallest = Math.max(tallest, cell.height + 2);
  }
  keys.sort();
  const shelfWidth = atlasSideFor(texels, tallest);
  const atlas = { cells, width: 0, height: 0 };
  for (let at = count - 1, x = 0, y = 0; at >= 0; at--) {
    const cell = cells[keys[at] - Math.floor(keys[at] / count) * count];
    const width = cell.width + 2 * cell.x;
    if (x > 0 && x + width > shelfWidth) [x, y] = [0, atlas.height];
    atlas.height = Math.max(atlas.height, y + cell.height + 2 * cell.y);
    cell.x += x;
    cell.y += y;
    x += width;
    atlas.width = Math.max(atlas.width, x);
  }
  return atlas;
}
