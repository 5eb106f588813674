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

interface Frame {
  readonly data: AtlasFrameData;
  readonly region: TextureRegion;
}

/** The named pictures of a sprite sheet, with those of every page and linked pack. Load it with `atlasAsset`. */
export class Atlas {
  /** Every frame, in file order, without aliases. */
  readonly names: readonly string[];
  /** Aseprite's tags and TexturePacker's animations, in file order. Two may share a name. */
  readonly clipNames: readonly string[];
  /** The textures that its regions lie in. */
  readonly textures: readonly Texture[];
  /** The scale that the file says its sprites were exported at. Pass it as `resolution` to undo it. */
  readonly scale: number;
  readonly #frames = new Map<string, Frame>();
  readonly #clips: { readonly data: AtlasClipData; readonly frames: readonly Frame[] }[] = [];
  readonly #first: AtlasData;
  readonly #resolution: number;

  /** @internal */
  constructor(packs: readonly Pack[], resolution: number) {
    const all = packs.flatMap(({ data, regions }) => {
      const frames = data.frames.map((frame, index) => ({ data: frame, region: regions[index] }));
      for (const clip of data.clips) this.#clips.push({ data: clip, frames });
      return frames;
    });
    // The first of a name wins, and a frame's own name wins over an alias.
    for (const frame of all) if (!this.#frames.has(frame.data.name)) this.#frames.set(frame.data.name, frame);
    this.names = [...this.#frames.keys()];
    for (const frame of all) {
      for (const alias of frame.data.aliases) if (!this.#frames.has(alias)) this.#frames.set(alias, frame);
    }
    this.clipNames = this.#clips.map(({ data }) => data.name);
    this.textures = [...new Set(all.map(({ region }) => region.texture))];
    this.#first = packs[0].data;
    this.#resolution = resolution;
    this.scale = this.#first.scale;
  }

  /** Whether it has a frame or an alias of that name. */
  has(name: string): boolean {
    return this.#frames.has(normal(name));
  }

  /** A frame, upright and at its size before trimming. */
  get(name: string): TextureRegion {
    return this.#find('atlas.get', name).region;
  }

  /** The frame's pivot, or else its centre, as options for a `Sprite`. */
  anchorOf(name: string): { anchorX: number; anchorY: number } {
    const { x, y } = this.#find('atlas.anchorOf', name).data.pivot ?? { x: 0.5, y: 0.5 };
    return { anchorX: x, anchorY: 1 - y };
  }

  /** The frames whose names start so, with numbers in the names in order: `walk2` comes before `walk10`. */
  sequence(prefix: string): TextureRegion[] {
    const names = this.names.filter((name) => name.startsWith(normal(prefix)));
    if (names.length === 0) refuse('atlas.sequence', 'frame that starts with', prefix, this.names);
    const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(16, '0'));
    return names.sort((a, b) => (padded(a) < padded(b) ? -1 : 1)).map((name) => this.get(name));
  }

  /**
   * A tag, by its name or its place in `clipNames`, with its durations, direction and repeats:
   * `new AnimationClip(...atlas.clip('walk'))`.
   */
  clip(name: string | number, options: AtlasClipOptions = {}): AtlasClip {
    checkKeys('atlas.clip', options, ['mode', 'frameDuration']);
    const { data, frames } =
      this.#clips[typeof name === 'number' ? name : this.clipNames.indexOf(normal(name))] ??
      refuse('atlas.clip', 'clip', name, this.clipNames);
    const run = data.range
      ? frames.slice(data.range.from, data.range.to + 1)
      : data.frames.map((each) => this.#find('atlas.clip', each));
    const timed = run.map(({ data: { duration }, region }) => ({
      texture: region,
      duration: options.frameDuration ?? duration ?? undefined,
    }));
    return arrangeClip(timed, data, options.mode);
  }

  /** An Aseprite slice on the frame at that place in `names`, from the bottom left of the untrimmed picture. */
  slice(name: string, frame = 0): Rect {
    const { slices, frames } = this.#first;
    const names = slices.map((slice) => slice.name);
    const { keys } = slices[names.indexOf(normal(name))] ?? refuse('atlas.slice', 'slice', name, names);
    const key = keys.findLast((each) => each.frame <= frame);
    if (!key || !frames[frame]) throw new RangeError(`atlas.slice: "${name}" is not on frame ${describe(frame)}.`);
    const { x, y, width, height } = key.bounds;
    const bottom = frames[frame].sourceSize.height - y - height;
    return new Rect(...[x, bottom, width, height].map((pixels) => pixels / this.#resolution));
  }

  #find(call: string, name: string): Frame {
    return this.#frames.get(normal(name)) ?? refuse(call, 'frame', name, this.names);
  }
}

/** Systems differ in how they store an accented letter. */
function normal(name: string): string {
  return String(name).normalize('NFC');
}

function refuse(call: string, kind: string, name: string | number, known: readonly string[]): never {
  const stem = String(name)
    .toLowerCase()
    .replace(/\.\w+$/, '');
  const alike = known.filter((each) => each.toLowerCase().includes(stem));
  const hints = alike.length > 0 ? alike : known;
  const list = hints.slice(0, 8).map(describe).join(', ') + (hints.length > 8 ? ' and more' : '');
  throw new RangeError(`${call}: there is no ${kind} ${describe(name)}. The atlas has ${list || 'none'}.`);
}
