import type { Fields } from '../common/fields.js';
import { MAX_GID } from './tiled-cells.js';
import type { TiledObjectData } from './tiled-data.js';
import { mergeProperties, readProperties, readType } from './tiled-values.js';

const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;

/** Reads an object, whose fields override those of its template one by one. */
export function readObject(object: Fields, template?: TiledObjectData): TiledObjectData {
  const gid = object.integer('gid', template?.gid ?? 0, 0, MAX_GID);
  const own = SHAPES.find((key) => object.get(key));
  return {
    id: object.integer('id', 0),
    name: object.name('name', template?.name ?? ''),
    type: readType(object) || (template?.type ?? ''),
    shape: gid === 0 ? (own ?? template?.shape ?? 'rectangle') : 'tile',
    x: object.number('x', 0),
    y: object.number('y', 0),
    width: object.number('width', template?.width ?? 0),
    height: object.number('height', template?.height ?? 0),
    rotation: object.number('rotation', template?.rotation ?? 0),
    visible: object.boolean('visible', template?.visible ?? true),
    opacity: object.number('opacity', template?.opacity ?? 1),
    gid,
    points:
      own === 'polygon' || own === 'polyline'
        ? object.records(own).map((point) => ({ x: point.number('x'), y: point.number('y') }))
        : (template?.points ?? []),
    text: own === 'text' ? object.record(own).string('text', '') : (template?.text ?? ''),
    properties: mergeProperties(template?.properties, readProperties(object)),
  };
}
