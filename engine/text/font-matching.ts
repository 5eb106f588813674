import type { Font } from './font.js';

/** What `Font` writes for a canvas. A family in quotes is a name, and any other is generic. */
const CSS_FONT = /^(italic )?(\S+) \S+px (.*)$/s;
const FAMILY = /"(?:[^"\\]|\\.)*"|[^,\s]+/g;

/**
 * Returns the face that CSS picks in each family of a font, in order. The list ends at a generic family, which a browser
 * always has.
 *
 * @param facesOf Takes a family's name in lower case, and returns its faces, oldest first.
 */
export function matchFaces<Face extends { readonly font: Font }>(
  css: string,
  facesOf: (family: string) => readonly Face[],
): Face[] {
  const [, italic, weight, families = ''] = CSS_FONT.exec(css) ?? [];
  const penaltyOf = ({ font }: Face): number =>
    (Boolean(font.italic) === Boolean(italic) ? 0 : 10_000) + weightPenalty(Number(weight), font.weight);
  const matched: Face[] = [];
  for (const [family] of families.matchAll(FAMILY)) {
    if (!family.startsWith('"')) break;
    const faces = facesOf((JSON.parse(family) as string).toLowerCase());
    matched.push(
      ...faces
        .toReversed()
        .sort((first, second) => penaltyOf(first) - penaltyOf(second))
        .slice(0, 1),
    );
  }
  return matched;
}

/** A bold request looks at heavier faces first and a light one at lighter. From 400 to 500, those up to 500 come first. */
function weightPenalty(wanted: number, weight: number): number {
  const distance = Math.abs(weight - wanted);
  if (wanted > 500) return weight >= wanted ? distance : 1000 + distance;
  if (wanted < 400) return weight <= wanted ? distance : 1000 + distance;
  return distance + (weight > 500 ? 2000 : weight < wanted ? 1000 : 0);
}
