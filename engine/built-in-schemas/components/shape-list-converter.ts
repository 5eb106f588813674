// The physics entry point is bundled with its own copy of this file, so it imports only types.

import type { Vector2 } from '../../math/vector.js';
import type { Converter } from '../../schema/property-types.js';

interface Form {
  readonly type: string;
  readonly points?: readonly Vector2[];
}

/**
 * Extends a converter of one shape to lists. A list of one is stored as that shape. A concave polygon in a file becomes
 * the convex parts that `split` gives, and is saved whole again.
 */
export function shapeListConverter<Stored extends Form, Part extends object>(
  single: Converter<Stored, Part>,
  split: (points: readonly Vector2[]) => Part[],
): Converter<Stored | Stored[], Part | readonly Part[]> {
  /** Each polygon that was split, by its first part. */
  const polygons = new WeakMap<Part, { readonly stored: Stored; readonly parts: readonly Part[] }>();

  function partsOf(stored: Stored): Part[] {
    try {
      return [single.fromStored(stored)];
    } catch (error) {
      if (stored.type !== 'polygon') throw error;
      const parts = split(stored.points ?? []);
      polygons.set(parts[0], { stored, parts });
      return parts;
    }
  }

  return {
    fromStored(stored) {
      const parts = Array.isArray(stored) ? stored.flatMap(partsOf) : partsOf(stored);
      return parts.length === 1 ? parts[0] : parts;
    },
    toStored(value) {
      const [parts, forms] = [[value].flat() as Part[], [] as Stored[]];
      for (let at = 0; at < parts.length; ) {
        const polygon = polygons.get(parts[at]);
        const isWhole = polygon?.parts.every((part, index) => part === parts[at + index]);
        forms.push(polygon && isWhole ? polygon.stored : single.toStored(parts[at]));
        at += polygon && isWhole ? polygon.parts.length : 1;
      }
      return forms.length === 1 ? forms[0] : forms;
    },
  };
}
