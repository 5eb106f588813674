import { checkKeys } from '../checks/checks.js';
import type { AtlasClipData, AtlasData } from '../formats/atlas/atlas-data.js';
import { forwardClip, numberedClips } from '../formats/atlas/numbered-clips.js';
import type { Texture } from '../gl/texture.js';
import type { TextureLike, TextureRegion } from '../gl/texture-region.js';
import type { Insets, Rect } from '../math/rect.js';
import type { AssetFrames } from './asset-origin.js';
import { type AtlasClip, type AtlasClipOptions, arrangeClip } from './atlas-clip.js';
import { normalizeName, PrefixIndex, throwNotFound } from './atlas-names.js';
import { type AtlasFrame, AtlasSlices, toViewInsets } from './atlas-slices.js';

/** One file of an atlas, with a region for each of its frames. */
export interface Pack {
  readonly data: Pick<AtlasData, 'frames' | 'clips' | 'slices' | 'scale'>;
  readonly regions: readonly TextureRegion[];
}

/** A clip, with the frames that its `range` counts. */
interface Clip {
  readonly data: AtlasClipData;
  readonly frames: readonly AtlasFrame[];
}

export const ATLAS_FRAMES: AssetFrames<Atlas> = {
  names: (atlas) => atlas.names,
  get: (atlas, name) => atlas.get(name),
};

/** The named frames of a sprite sheet, on all of its pages. Load an atlas with `atlasAsset` or `asepriteAsset`. */
export class Atlas {
  /** The name of every frame, in file order, without aliases. */
  readonly names: readonly string[];
  /** The names of the file's tags and animations, in file order. Two clips may share a name. */
  readonly clipNames: readonly string[];
  /** The textures that contain the frames. */
  readonly textures: readonly Texture[];
  /** The scale at which the file says its sprites were exported. Pass it as `resolution` to undo the scaling. */
  readonly scale: number;
  readonly #frames = new Map<string, AtlasFrame>();
  readonly #clips: Clip[] = [];
  readonly #clipIndices = new Map<string, number>();
  /** These two are made on first use. */
  #prefixes: PrefixIndex | undefined;
  #numberedClips: Map<string, AtlasClipData> | undefined;
  /** The slices of the first file. */
  readonly #slices: AtlasSlices;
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
    const first = packs[0].data;
    this.#slices = new AtlasSlices(first.slices, all.slice(0, first.frames.length), resolution);
    this.#resolution = resolution;
    this.scale = first.scale;
  }

  /** Whether the atlas has a frame or an alias with this name. */
  has(name: string): boolean {
    return this.#frames.has(normalizeName(name));
  }

  /** Returns a frame, upright and at its size before trimming. */
  get(name: string): TextureRegion {
    return this.#find('atlas.get', name).region;
  }

  /**
   * Returns the pivot, or else the centre, of a frame or of an Aseprite slice, as options for a `Sprite`. For a slice,
   * `frame` is as for `slice`.
   */
  anchorOf(name: string, frame: number | TextureLike = 0): { anchorX: number; anchorY: number } {
    const { x, y } = this.#namesSlice(name)
      ? this.#slices.pivotOf('atlas.anchorOf', name, frame)
      : (this.#find('atlas.anchorOf', name).data.pivot ?? { x: 0.5, y: 0.5 });
    return { anchorX: x, anchorY: 1 - y };
  }

  /** Returns the frames whose names start with `prefix`, in natural order: `walk2` comes before `walk10`. */
  sequence(prefix: string): TextureRegion[] {
    this.#prefixes ??= new PrefixIndex(this.names);
    const names = this.#prefixes.startingWith(normalizeName(prefix));
    if (names.length === 0) throwNotFound('atlas.sequence', 'frame that starts with', prefix, this.names);
    const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(16, '0'));
    return names.sort((a, b) => (padded(a) < padded(b) ? -1 : 1)).map((name) => this.get(name));
  }

  /**
   * Returns the arguments of `new AnimationClip` for a clip, with its durations, direction and repeats. `playClip` plays
   * one directly. `name` is one of `clipNames` or its index, the name that numbered frames share, or a frame's name.
   */
  clip(name: string | number, options: AtlasClipOptions = {}): AtlasClip {
    checkKeys('atlas.clip', options, ['mode', 'frameDuration']);
    return this._clip('atlas.clip', name, options);
  }

  /** @internal */
  _clip(call: string, name: string | number, options: AtlasClipOptions): AtlasClip {
    const { data, frames } = this.#findClip(call, name);
    const clipFrames = data.range
      ? frames.slice(data.range.from, data.range.to + 1)
      : data.frames.map((each) => this.#find(call, each));
    const timed = clipFrames.map(({ data: { duration }, region }) => ({
      texture: region,
      duration: options.frameDuration ?? duration ?? undefined,
    }));
    return arrangeClip(call, timed, data, options.mode);
  }

  /**
   * Returns an Aseprite slice, measured from the bottom left of the untrimmed frame. `frame` is an index in `names`,
   * or the frame itself, such as the `texture` of a sprite that plays one of the clips.
   */
  slice(name: string, frame: number | TextureLike = 0): Rect {
    return this.#slices.rectOf('atlas.slice', name, frame);
  }

  /**
   * Returns the arguments of `new NineSlice` for a frame that has cuts, or for an Aseprite slice that has a centre. For a
   * slice, `frame` is an index in `names`.
   */
  nineSlice(name: string, frame = 0): [texture: TextureRegion, insets: Insets] {
    if (this.#namesSlice(name)) return this.#slices.nineSliceOf('atlas.nineSlice', name, frame);
    const { data, region } = this.#findNineSlice('atlas.nineSlice', name);
    return [region, toViewInsets(data.split as Insets, this.#resolution)];
  }

  /** Returns how far a nine-slice's content lies from its edges: libGDX's `pad`, or else the insets of its cuts. */
  paddingOf(name: string): Insets {
    if (this.#namesSlice(name)) return this.#slices.nineSliceOf('atlas.paddingOf', name, 0)[1];
    const { split, pad } = this.#findNineSlice('atlas.paddingOf', name).data;
    const padding = { ...(split as Insets) };
    for (const edge of ['left', 'right', 'top', 'bottom'] as const)
      if (pad && pad[edge] >= 0) padding[edge] = pad[edge];
    return toViewInsets(padding, this.#resolution);
  }

  /** Returns the text of the user data of an Aseprite tag or slice, or `''` if it has none. */
  userDataOf(name: string): string {
    const owners = [...this.#clips.map(({ data }) => data), ...this.#slices.all];
    const names = owners.map((owner) => owner.name);
    const owner =
      owners[names.indexOf(normalizeName(name))] ?? throwNotFound('atlas.userDataOf', 'tag or slice', name, names);
    return owner.userData ?? '';
  }

  #find(call: string, name: string): AtlasFrame {
    return this.#frames.get(normalizeName(name)) ?? throwNotFound(call, 'frame', name, this.names);
  }

  #findClip(call: string, name: string | number): Clip {
    const key = normalizeName(String(name));
    const listed = this.#clips[typeof name === 'number' ? name : (this.#clipIndices.get(key) ?? -1)];
    if (listed) return listed;
    this.#numberedClips ??= new Map(numberedClips(this.names).map((clip) => [clip.name, clip]));
    const data = this.#numberedClips.get(key) ?? (this.has(key) ? forwardClip(key, [key]) : undefined);
    if (data && typeof name !== 'number') return { data, frames: [] };
    return throwNotFound(
      call,
      'clip',
      name,
      this.clipNames.length > 0 ? this.clipNames : [...this.#numberedClips.keys()],
    );
  }

  #findNineSlice(call: string, name: string): AtlasFrame {
    const frame = this.#frames.get(normalizeName(name));
    if (frame?.data.split) return frame;
    const slices = this.#slices.all.filter(({ keys }) => keys[0]?.center).map((slice) => slice.name);
    const frames = this.names.filter((each) => this.#frames.get(each)?.data.split);
    return throwNotFound(call, 'nine-slice', name, [...frames, ...slices]);
  }

  /** A frame wins over a slice of the same name. */
  #namesSlice(name: string): boolean {
    return !this.has(name) && this.#slices.has(name);
  }
}
