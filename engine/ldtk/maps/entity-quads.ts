import type { LdtkEntityData } from '../../formats/ldtk/ldtk-data.js';
import type { Texture } from '../../gl/texture.js';
import { type Box, type Quad, repeatedQuad, stretchedQuad } from './quads.js';

/** The quads that show `source`, a part of `sheet`, as an entity's tile mode says. They are measured from its pivot. */
export function quadsOfEntity(entity: LdtkEntityData, sheet: Texture, source: Box): Quad[] {
  const { pivot, tileMode } = entity;
  const aroundPivot = (width: number, height: number): Box => ({
    x: -pivot.x * width,
    y: -pivot.y * height,
    width,
    height,
  });
  const box = aroundPivot(entity.width, entity.height);
  const scaled = (scale: number, isCropped: boolean): Quad | undefined =>
    stretchedQuad(sheet, source, aroundPivot(source.width * scale, source.height * scale), isCropped ? box : undefined);
  const ratios = [box.width / source.width, box.height / source.height];
  const modes = {
    Stretch: () => stretchedQuad(sheet, source, box),
    FitInside: () => scaled(Math.min(...ratios), false),
    Cover: () => scaled(Math.max(...ratios), true),
    FullSizeCropped: () => scaled(1, true),
    FullSizeUncropped: () => scaled(1, false),
    Repeat: () => repeatedQuad(sheet, source, box),
    NineSlice: () => nineSlices(sheet, source, box, entity.borders),
  };
  return [modes[tileMode]()].flat().filter((quad) => quad !== undefined);
}

/** The corners keep their size, and the edges and the centre repeat. */
function nineSlices(sheet: Texture, source: Box, box: Box, borders: readonly number[]): (Quad | undefined)[] {
  const [top, right, bottom, left] = borders;
  const sliceOf = ({ x, y, width, height }: Box, column: number, row: number): Box => ({
    x: [x, x + left, x + width - right][column],
    y: [y, y + top, y + height - bottom][row],
    width: [left, width - left - right, right][column],
    height: [top, height - top - bottom, bottom][row],
  });
  return [0, 1, 2].flatMap((row) =>
    [0, 1, 2].map((column) => repeatedQuad(sheet, sliceOf(source, column, row), sliceOf(box, column, row))),
  );
}
