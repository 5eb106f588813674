import { wordsOf } from './fields/values.js';
import type { ItemMembers } from './item-members.js';
import { declarerOf } from './shared-properties.js';

const TRANSFORM = ['x', 'y', 'rotation', 'scaleX', 'scaleY', 'width', 'height', 'anchorX', 'anchorY'];
const APPEARANCE = ['visible', 'opacity', 'tint', 'flipX', 'flipY', 'zOrder', 'blendMode', 'filters'];

export interface SectionPlan {
  readonly title: string;
  readonly keys: readonly string[];
  readonly startsFolded?: boolean;
}

/** Sorts a node's keys into sections. Its own kind comes before its bases, and the name is left to the header. */
export function sectionsOf({ schema, properties, unknownKeys }: ItemMembers): SectionPlan[] {
  const known = Object.keys(properties);
  const rest = known.filter((key) => key !== 'name' && !TRANSFORM.includes(key) && !APPEARANCE.includes(key));
  const kinds = [...new Set(rest.map((key) => declarerOf(schema, key)))].filter(({ base }) => base).reverse();
  const sections: SectionPlan[] = [
    { title: 'Transform', keys: TRANSFORM.filter((key) => known.includes(key)) },
    ...kinds.map((kind) => ({
      title: wordsOf(kind.type),
      keys: rest.filter((key) => declarerOf(schema, key) === kind),
    })),
    { title: 'Unknown properties', keys: unknownKeys },
    { title: 'Appearance', keys: APPEARANCE.filter((key) => known.includes(key)) },
    { title: 'More', keys: rest.filter((key) => !declarerOf(schema, key).base), startsFolded: true },
  ];
  return sections.filter(({ keys }) => keys.length > 0);
}
