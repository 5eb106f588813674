import type { Properties } from './property-types.js';
import type { Schema } from './schema.js';

const TRANSFORM = ['x', 'y', 'rotation', 'scaleX', 'scaleY', 'width', 'height', 'anchorX', 'anchorY'];
const APPEARANCE = ['visible', 'opacity', 'tint', 'flipX', 'flipY', 'zOrder', 'blendMode', 'filters'];

export interface SectionPlan {
  readonly title: string;
  readonly keys: readonly string[];
  readonly startsFolded?: boolean;
}

/** Sorts a node's keys into sections. Its own kind comes before its bases, and the name is left to the header. */
export function sectionsOf(
  { schema, properties, unknownKeys = [] }: { schema: Schema; properties: Properties; unknownKeys?: readonly string[] },
  schemas: { readonly byType: ReadonlyMap<string, Schema> },
): SectionPlan[] {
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

/** A key or a type as words, such as "Global Z order" for "globalZOrder". */
export function wordsOf(key: string): string {
  const words = key.replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4').split(/[\s_]+/);
  const text = words.map((word) => (/^[A-Z][a-z]/.test(word) ? word.toLowerCase() : word)).join(' ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}
