import type { Fields } from '../common/fields.js';
import type { LdtkEntityData } from './ldtk-data.js';
import { type FieldContext, readFields } from './ldtk-fields.js';
import { readColor, readNumbers, readOpacity, readPair, readSize } from './ldtk-values.js';

const TILE_MODES = [
  'FitInside',
  'Stretch',
  'Cover',
  'Repeat',
  'FullSizeCropped',
  'FullSizeUncropped',
  'NineSlice',
] as const;

/** Reads an entity. Old files leave its size, pivot, tags and colour to its definition. */
export function readEntity(entity: Fields, context: FieldContext): LdtkEntityData {
  const definition = context.definitions.entityOf(entity);
  const tags = entity.has('__tags') ? entity.strings('__tags') : definition.strings('tags');
  // Old files call Cover "Crop".
  const tileMode =
    definition.get('tileRenderMode') === 'Crop' ? 'Cover' : definition.choice('tileRenderMode', TILE_MODES);
  const hasBorders = tileMode === 'NineSlice' && definition.list('nineSliceBorders').length > 0;
  return {
    type: entity.name('__identifier'),
    iid: entity.string('iid', ''),
    ...readPair(entity, 'px'),
    width: readSize(entity.has('width') ? entity : definition, 'width'),
    height: readSize(entity.has('height') ? entity : definition, 'height'),
    pivot: entity.has('__pivot')
      ? readPair(entity, '__pivot')
      : { x: definition.number('pivotX', 0), y: definition.number('pivotY', 0) },
    shape: definition.get('renderMode') === 'Ellipse' ? 'ellipse' : 'rectangle',
    tags: tags.map((tag) => tag.normalize()),
    color: readColor(entity, '__smartColor', readColor(definition, 'color', 0xffffff)),
    tile: entity.has('__tile') ? context.definitions.readTileRect(entity.record('__tile')) : null,
    tileMode,
    tileOpacity: readOpacity(definition, 'tileOpacity'),
    borders: hasBorders ? readNumbers(definition, 'nineSliceBorders', 4) : [2, 2, 2, 2],
    fields: readFields(entity, context),
  };
}
