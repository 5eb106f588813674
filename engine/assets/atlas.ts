import { checkKeys, describe } from '../checks/checks.js';
import type { AtlasClipData, AtlasData, AtlasFrameData } from '../formats/atlas/atlas-data.js';
import type { Texture } from '../gl/texture.js';
import type { TextureRegion } from '../gl/texture-region.js';
import { Rect } from '../math/rect.js';
import { type AtlasClip, type AtlasClipOptions, arrangeClip } from './atlas-clip.js';

/** One file of an atlas, with a region for each of its frames. */
export interface Pack {
  readonly data: AtlasData;
  readonly regions: readonly TextureRegion[];
}

interface AtlasFrame {
  readonly data: AtlasFrameData;
  readonly region: TextureRegion;
}

/** The named frames of a sprite sheet, across all of its pages and linked packs. Load an atlas with `atlasAsset`. */
export class Atlas {
  /** The name of every frame, in file order, without aliases. */
  readonly names: readonly string[];
  /** The names of Aseprite's tags and TexturePacker's animations, in file order. Two clips may share a name. */
  readonly clipNames: readonly string[];
  /** The textures that contain the frames. */
  readonly textures: readonly Texture[];
  /** The scale at which the file says its sprites were exported. Pass it as `resolution` to undo the scaling. */
  readonly scale: number;
  readonly #frames = new Map<string, AtlasFrame>();
  readonly #clips: { readonly data: AtlasClipData; readonly frames: readonly AtlasFrame[] }[] = [];
  readonly #clipIndices = new Map<string, number>();
  /** The indices of `names` in alphabetical order. The first `sequence` makes the list. */
  #alphabetical: number[] | undefined;
  readonly #first: AtlasData;
  readonly #resolution: number;

  /** @internal */
  constructor(packs: readonly Pack[], resolution: number) {
    const all = packs.flatMap(({ data, regions }) => {
      const frames = data.frames.map((frame, index) => ({ data: frame, region: regions[index] }));
      for (const clip of data.clips) this.#clips.push({ data: clip, frames });
      return frames;
    });
    // The first frame with a given name wins, and a frame's own name wins over an alias.
    for (const frame of all) if (!this.#frames.has(frame.data.name)) this.#frames.set(frame.data.name, frame);
    this.names = [...this.#frames.keys()];
    for (const frame of all) {
      for (const alias of frame.data.aliases) if (!this.#frames.has(alias)) this.#frames.set(alias, frame);
    }
    this.clipNames = this.#clips.map(({ data }) => data.name);
    for (const [index, name] of this.clipNames.entries())
      if (!this.#clipIndices.has(name)) this.#clipIndices.set(name, index);
    this.textures = [...new Set(all.map(({ region }) => region.texture))];
    this.#first = packs[0].data;
    this.#resolution = resolution;
    this.scale = this.#first.scale;
  }

  /** Whether the atlas has a frame or an alias with this name. */
  has(name: string): boolean {
    return this.#frames.has(normalizeName(name));
  }

  /** Returns a frame, upright and at its size before trimming. */
  get(name: string): TextureRegion {
    return this.#find('atlas.get', name).region;
  }

  /** Returns the frame's pivot, or else its centre, as options for a `Sprite`. */
  anchorOf(name: string): { anchorX: number; anchorY: number } {
    const { x, y } = this.#find('atlas.anchorOf', name).data.pivot ?? { x: 0.5, y: 0.5 };
    return { anchorX: x, anchorY: 1 - y };
  }

  /** Returns the frames whose names start with `prefix`, in natural order: `walk2` comes before `walk10`. */
  sequence(prefix: string): TextureRegion[] {
    const names = this.#namesStartingWith(normalizeName(prefix));
    if (names.length === 0) throwNotFound('atlas.sequence', 'frame that starts with', prefix, this.names);
    const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(16, '0'));
    return names.sort((a, b) => (padded(a) < padded(b) ? -1 : 1)).map((name) => this.get(name));
  }

  /**
   * Returns a clip, by its name or its index in `clipNames`, with its durations, direction and repeats. Use the result
   * as in `new AnimationClip(...atlas.clip('walk'))`.
   */
  clip(name: string | number, options: AtlasClipOptions = {}): AtlasClip {
    checkKeys('atlas.clip', options, ['mode', 'frameDuration']);
    const { data, frames } =
      this.#clips[typeof name === 'number' ? name : (this.#clipIndices.get(normalizeName(name)) ?? -1)] ??
      throwNotFound('atlas.clip', 'clip', name, this.clipNames);
    const clipFrames = data.range
      ? frames.slice(data.range.from, data.range.to + 1)
      : data.frames.map((each) => this.#find('atlas.clip', each));
    const timed = clipFrames.map(({ data: { duration }, region }) => ({
      texture: region,
      duration: options.frameDuration ?? duration ?? undefined,
    }));
    return arrangeClip(timed, data, options.mode);
  }

  /**
   * Returns an Aseprite slice, measured from the bottom left of the untrimmed frame. `frame` is an index in `names`.
   */
  slice(name: string, frame = 0): Rect {
    const { slices, frames } = this.#first;
    const names = slices.map((slice) => slice.name);
    const { keys } = slices[names.indexOf(normalizeName(name))] ?? throwNotFound('atlas.slice', 'slice', name, names);
    const key = keys.findLast((each) => each.frame <= frame);
    if (!key || !frames[frame]) throw new RangeError(`atlas.slice: "${name}" is not on frame ${describe(frame)}.`);
    const { x, y, width, height } = key.bounds;
    const bottom = frames[frame].sourceSize.height - y - height;
    return new Rect(...[x, bottom, width, height].map((pixels) => pixels / this.#resolution));
  }

  /** In file order. The names with one prefix lie together in alphabetical order, so a binary search finds them. */
  #namesStartingWith(prefix: string): string[] {
    const { names } = this;
    const order = (this.#alphabetical ??= [...names.keys()].sort((a, b) => (names[a] < names[b] ? -1 : 1)));
    let start = 0;
    for (let limit = order.length; start < limit; ) {
      const middle = (start + limit) >> 1;
      if (names[order[middle]] < prefix) start = middle + 1;
      else limit = middle;
    }
    let end = start;
    while (end < order.length && names[order[end]].startsWith(prefix)) end++;
    return order
      .slice(start, end)
      .sort((a, b) => a - b)
      .map((index) => names[index]);
  }

  #find(call: string, name: string): AtlasFrame {
    return this.#frames.get(normalizeName(name)) ?? throwNotFound(call, 'frame', name, this.names);
  }
}

/** Normalises a name to NFC, because operating systems differ in how they store accented letters. */
function normalizeName(name: string): string {
  return String(name).normalize('NFC');
}

function throwNotFound(call: string, kind: string, name: string | number, known: readonly string[]): never {
  const stem = String(name)
    .toLowerCase()
    .replace(/\.\w+$/, '');
  const similar = known.filter((each) => each.toLowerCase().includes(stem));
  const hints = similar.length > 0 ? similar : known;
  const list = hints.slice(0, 8).map(describe).join(', ') + (hints.length > 8 ? ' and more' : '');
  throw new RangeError(`${call}: there is no ${kind} ${describe(name)}. The atlas has ${list || 'none'}.`);
}
