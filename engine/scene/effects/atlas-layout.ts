import type { RectLike } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import type { FilterJob } from './filter-job.js';

/** The places of some jobs' areas in one texture, and the size that the texture needs. */
export interface AtlasLayout extends Size {
  /** In the order of the jobs, in texels. */
  readonly cells: readonly Readonly<RectLike>[];
}

/** Packs areas into shelves, the tallest first, so that the whole is about square. */
export function layOutAtlas(jobs: readonly FilterJob[], resolutionOf: (job: FilterJob) => number): AtlasLayout {
  let texels = 0;
  const cells = jobs.map((job) => {
    const width = Math.ceil(job.area.width * resolutionOf(job));
    const height = Math.ceil(job.area.height * resolutionOf(job));
    texels += (width + 2) * (height + 2);
    return { x: job.border, y: job.border, width, height };
  });
  const shelfWidth = Math.sqrt(texels);
  const atlas = { cells, width: 0, height: 0 };
  let x = 0;
  let y = 0;
  for (const cell of cells.toSorted((first, second) => second.height - first.height)) {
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
