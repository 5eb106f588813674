import type { Fields } from '../common/fields.js';
import { guessSources, type Source, sourcesByTitle } from './aseprite-sources.js';
import type { AtlasClipData, AtlasFrameData } from './atlas-data.js';
import { readUserData } from './atlas-parts.js';

/** A tag as written in the file. `from` and `to` count frames of the tag's own source file. */
export interface FrameTag extends Pick<AtlasClipData, 'name' | 'direction' | 'repeat' | 'userData'> {
  readonly from: number;
  readonly to: number;
}

/** In the order of their numbers in an Aseprite file. */
export const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

/** One way to assign sources to the tags so far, as a linked list from the last tag backwards. */
interface Assignment {
  readonly source: Source;
  readonly cost: number;
  readonly previous: Assignment | undefined;
}

/** The cost that each piece of evidence adds to an assignment. The cheapest assignment is the most likely. */
const COSTS = {
  /** The tag's name does not mention the source, and the frame's name does not mention the tag. */
  unnamed: 20,
  /** A source's first tag starts after the source's first frame. */
  lateStart: 9,
  /** A source's first tag ends before the source does. */
  earlyEnd: 6,
  overlap: 4,
  /** A tag starts a new source. The cost is negative because most sources have tags. */
  newSource: -4,
};
/** The search takes time in proportion to the number of pairs of a tag and a source, so that number is limited. */
const MAX_PAIRS = 1_000_000;

export function readTag(tag: Fields, frameCount: number): FrameTag {
  const name = tag.name('name');
  const from = tag.integer('from');
  const to = tag.integer('to', undefined, from);
  if (to >= frameCount)
    tag.fail(`A tag ends at frame ${to}, but there are only ${frameCount}. Export with "Ignore Empty" off.`, 'to');
  const direction = tag.choice('direction', DIRECTIONS);
  return {
    name,
    from,
    to,
    direction,
    repeat: (tag.has('repeat') && tag.integer('repeat')) || null,
    ...readUserData(tag),
  };
}

/** `offset` is the index of the first frame of the tag's source. */
export function clipOf(tag: FrameTag, offset: number, frames: readonly Pick<AtlasFrameData, 'name'>[]): AtlasClipData {
  const [from, to] = [offset + tag.from, offset + tag.to];
  return {
    name: tag.name,
    // The names are listed on demand, since any number of tags may each span every frame.
    get frames(): string[] {
      return frames.slice(from, to + 1).map((frame) => frame.name);
    },
    range: { from, to },
    direction: tag.direction,
    repeat: tag.repeat,
    ...(tag.userData && { userData: tag.userData }),
  };
}

/** Returns the sheet's source files, and for each tag the index of its source's first frame. */
export function locateTags(names: string[], tags: readonly FrameTag[]): { sources: Source[]; offsets: number[] } {
  const titled = sourcesByTitle(names);
  for (const sources of titled ? [titled] : guessSources(names).filter((guess) => isPlausible(guess, tags))) {
    const offsets = sources.length * tags.length <= MAX_PAIRS ? assign(tags, sources, names) : undefined;
    if (offsets) return { sources, offsets };
  }
  return { sources: [], offsets: tags.map(() => 0) };
}

/** Custom names may indicate layers or tags instead of files, so the tags must also suggest several files. */
function isPlausible(sources: readonly Source[], tags: readonly FrameTag[]): boolean {
  const mayBeLayers = sources.every(({ length }) => length === sources[0].length);
  return tags.slice(1).some((tag, index) => !canFollow(tags[index], tag, false) || (tag.from === 0 && !mayBeLayers));
}

/** Whether `tag` can follow `previous` in one file. Aseprite sorts tags by first frame, and then longest first. */
function canFollow(previous: FrameTag, tag: FrameTag, allowsSameRange: boolean): boolean {
  if (tag.from !== previous.from) return tag.from > previous.from;
  return tag.to < previous.to || (allowsSameRange && tag.to === previous.to);
}

/** Returns the offsets of the cheapest assignment that keeps the order of both lists, or undefined if none fits. */
function assign(tags: readonly FrameTag[], sources: readonly Source[], names: string[]): number[] | undefined {
  // For each source, `best` holds the cheapest assignment that puts the latest tag in that source.
  let best: (Assignment | undefined)[] = [];
  for (const [index, tag] of tags.entries()) {
    const before = tags[index - 1];
    let earlier: Assignment | undefined;
    best = sources.map((source, at) => {
      const isNamed = hasWords(tag.name, source.title) || hasWords(names[source.start + tag.from] ?? '', tag.name);
      const after = (previous: Assignment | undefined, cost: number): Assignment => ({
        source,
        previous,
        cost: (previous?.cost ?? 0) + cost + (isNamed ? 0 : COSTS.unnamed),
      });
      const startCost = (tag.from > 0 ? COSTS.lateStart : 0) + (tag.to < source.length - 1 ? COSTS.earlyEnd : 0);
      const staying =
        best[at] && canFollow(before, tag, true) && after(best[at], tag.from > before.to ? 0 : COSTS.overlap);
      const starting = (index === 0 || earlier) && after(earlier, COSTS.newSource + (at === 0 ? 0 : startCost));
      earlier = cheapest([earlier, best[at]]);
      return tag.to < source.length ? cheapest([staying || undefined, starting || undefined]) : undefined;
    });
  }
  const offsets: number[] = [];
  for (let step = cheapest(best); step; step = step.previous) offsets.push(step.source.start);
  return offsets.length === tags.length ? offsets.reverse() : undefined;
}

function hasWords(text: string, words: string): boolean {
  const spaced = (name: string): string => ` ${name.replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
  return spaced(text).includes(spaced(words));
}

/** Returns the assignment with the lowest cost. The first wins a tie. */
function cheapest(assignments: readonly (Assignment | undefined)[]): Assignment | undefined {
  return assignments.reduce((least, each) => (each && (!least || each.cost < least.cost) ? each : least), undefined);
}
