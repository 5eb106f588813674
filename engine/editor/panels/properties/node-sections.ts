import type { Schema } from '../../../schema/schema.js';
import type { SchemaSet } from '../../../schema/schema-set.js';
import { wordsOf } from './fields/values.js';
import type { ItemMembers } from './item-members.js';

const TRANSFORM = ['x', 'y', 'rotation', 'scaleX', 'scaleY', 'width', 'height', 'anchorX', 'anchorY'];
const APPEARANCE = ['visible', 'opacity', 'tint', 'flipX', 'flipY', 'zOrder', 'blendMode', 'filters'];

export interface SectionPlan {
  readonly title: string;
  readonly keys: readonly string[];
  readonly startsFolded?: boolean;
}

/** Sorts a node's keys into sections. Its own kind comes before its bases, and the name is left to the header. */
export function sectionsOf({ schema, properties, unknownKeys }: ItemMembers, schemas: SchemaSet): SectionPlan[] {
  /** The furthest base that has a key. An abstract base is not registered, and gets no section of its own. */
  const declarerOf = (key: string): Schema => {
    let found = schema;
    for (let base = schema.base; base && Object.hasOwn(base.properties, key); base = base.base)
      if (schemas.byType.has(base.type)) found = base;
    return found;
  };
  const known = Object.keys(properties);
  const rest = known.filter((key) => key !== 'name' && !TRANSFORM.includes(key) && !APPEARANCE.includes(key));
  const kinds = [...new Set(rest.map(declarerOf))].filter(({ base }) => base).reverse();
  const sections: SectionPlan[] = [
    { title: 'Transform', keys: TRANSFORM.filter((key) => known.includes(key)) },
    ...kinds.map((kind) => ({
      title: wordsOf(kind.type),
      keys: rest.filter((key) => declarerOf(key) === kind),
    })),
    { title: 'Unknown properties', keys: unknownKeys },
    { title: 'Appearance', keys: APPEARANCE.filter((key) => known.includes(key)) },
    { title: 'More', keys: rest.filter((key) => !declarerOf(key).base), startsFolded: true },
  ];
  return sections.filter(({ keys }) => keys.length > 0);
}
