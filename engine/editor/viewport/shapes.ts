// The shapes of colliders, occluders and bodies, as files hold them.

import type { Affine } from '../../math/affine.js';
import type { Color } from '../../math/color.js';
import { magnitude, type Vector2 } from '../../math/vector.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { Item } from '../../scene-files/scene-data.js';
import type { SceneDocument } from '../model/scene-document.js';
import { COLORS } from './colors.js';
import type { Changes } from './handle.js';
import type { Mirror } from './mirror.js';
import { add, arcOf, cornersOf } from './outlines.js';
import { baseOf, readPlain, writePlain } from './plain-values.js';
import { tidyPoint } from './tidy.js';

export type BoxForm = Vector2 & { readonly type: 'box' | 'capsule'; readonly width: number; readonly height: number };
export type CircleForm = Vector2 & { readonly type: 'circle'; readonly radius: number };
export type PathForm = { readonly type: 'polygon' | 'chain'; readonly points: Vector2[]; readonly loop?: boolean };
export type Form = BoxForm | CircleForm | PathForm;

/** The types whose `shape` holds one shape or a list. A body has more in its `fixtures`. */
export const SHAPE_HOLDERS = ['Collider', 'Occluder', 'RigidBody'];
export const SHAPE_KEYS = ['shape', 'fixtures'];

export interface EditableShape {
  readonly name: string;
  readonly form: Form;
  readonly color: Color;
  /** The change that puts another shape in this one's place. */
  readonly replace: (form: Form) => Changes;
}

/** The shapes of a node's components. One that is unset is the node's rectangle. */
export function shapesOf(document: SceneDocument, { data, node }: Mirror): EditableShape[] {
  return data.components.flatMap((item) =>
    shapeValuesOf(document, item).flatMap(([key, stored]) => {
      const { center, width, height } = localBoundsOf(node);
      const value = stored ?? { type: 'box', width, height, ...tidyPoint(center) };
      const color = baseOf(document, item, 'Occluder') ? COLORS.occluder : COLORS.shape;
      const forms: Form[] = [];
      mapForms(value, (form) => forms[forms.push(form) - 1]);
      return forms.map((form, index): EditableShape => {
        const withForm = (other: Form): unknown => mapForms(value, (each) => (each === form ? other : each));
        const replace = (other: Form): Changes => [
          [item.id, { [key]: writePlain(document, item, key, withForm(other)) }],
        ];
        return { name: `${item.id} ${key} ${index}`, form, color, replace };
      });
    }),
  );
}

/** Moves the shapes that a component has been given by an offset of its node's space. */
export function shiftShapes(document: SceneDocument, item: Item, offset: Vector2): Changes {
  return shapeValuesOf(document, item)
    .filter(([key, value]) => value !== null && Object.hasOwn(item.properties, key))
    .map(([key, value]) => {
      const shifted = mapForms(value, (form) => shift(form, offset));
      return [item.id, { [key]: writePlain(document, item, key, shifted) }];
    });
}

export function shift(form: Form, offset: Vector2): Form {
  const move = (point: Vector2): Vector2 => tidyPoint(add(point, offset));
  return 'points' in form ? { ...form, points: form.points.map(move) } : { ...form, ...move(form) };
}

export const isClosed = (form: Form): boolean => form.type !== 'chain' || form.loop === true;

/** A circle stays round under an uneven scale, and uses the larger one. */
export const circleScaleOf = ({ a, b, c, d }: Affine): number => Math.max(magnitude(a, b), magnitude(c, d));

/** A shape's edge in the world. */
export function outlineOfForm(form: Form, space: Affine): Vector2[] {
  if ('points' in form) return form.points.map((point) => space.apply(point));
  if (form.type === 'circle') return arcOf(space.apply(form), form.radius * circleScaleOf(space));
  const { x, y, width, height } = form;
  if (form.type === 'box') return cornersOf({ x: x - width / 2, y: y - height / 2, width, height }, space);
  const radius = Math.min(width, height) / 2;
  const [across, up, from] = [width / 2 - radius, height / 2 - radius, width > height ? -Math.PI / 2 : 0];
  const first = arcOf({ x: x + across, y: y + up }, radius, from, Math.PI);
  const second = arcOf({ x: x - across, y: y - up }, radius, from + Math.PI, Math.PI);
  return [...first, ...second].map((point) => space.apply(point));
}

function shapeValuesOf(document: SceneDocument, item: Item): [key: string, value: unknown][] {
  if (!baseOf(document, item, ...SHAPE_HOLDERS)) return [];
  const values = SHAPE_KEYS.map((key): [string, unknown] => [key, readPlain(document, item, key)]);
  return values.filter(([, value]) => value !== undefined);
}

/** Replaces each shape in a shape, a list or a fixture. */
function mapForms(value: unknown, replace: (form: Form) => Form): unknown {
  if (Array.isArray(value)) return value.map((each) => mapForms(each, replace));
  if (typeof value !== 'object' || value === null) return value;
  if ('shape' in value) return { ...value, shape: mapForms(value.shape, replace) };
  const { type } = value as Form;
  return ['box', 'capsule', 'circle', 'polygon', 'chain'].includes(type) ? replace(value as Form) : value;
}
