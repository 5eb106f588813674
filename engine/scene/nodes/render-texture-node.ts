import { checkChoice, checkFinite, checkPositive, describe } from '../../checks/checks.js';
import { shadow } from '../../checks/shadow.js';
import { Framebuffer } from '../../gl/framebuffer.js';
import { clampToLimit } from '../../gl/limits.js';
import type { Texture } from '../../gl/texture.js';
import type { RectLike } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import { applyOptions } from '../graph/node-options.js';
import { SceneNode } from '../graph/scene-node.js';
import { rectangleOf } from '../graph/world-transform.js';
import { TextureView } from '../render/texture-view.js';
import { type QuadOptions, Sprite } from './sprite.js';

/** Starting values for a `RenderTextureNode`. */
export interface RenderTextureNodeOptions extends QuadOptions {
  /** See `RenderTextureNode.area`. */
  area?: Readonly<RectLike>;
  /** Pixels for each unit of the area. 1 by default. */
  resolution?: number;
  /** See `RenderTextureNode.filter`. */
  filter?: 'linear' | 'nearest';
  /** See `RenderTextureNode.live`. */
  live?: boolean;
}

const FILTERS = ['linear', 'nearest'] as const;

/** A sprite that shows another subtree, drawn to a texture: for a mirror, a screen, or a shader over many nodes. */
export class RenderTextureNode extends Sprite {
  /** The node that is drawn, with its descendants. It need not be in a scene, nor visible itself. */
  declare source: SceneNode;
  /** Whether it draws its source on every frame, as by default. If not, only at first and after `refresh()`. */
  live = true;
  readonly #framebuffer: Framebuffer;
  readonly #view: TextureView;
  /** @internal */
  readonly _resolution: number;
  #area: Readonly<RectLike>;
  /** @internal Whether the area is the source's rectangle, and so is taken again from a new source. */
  _isAreaDefault: boolean;
  #isStale = true;
  #isDrawing = false;
  #renderId = -1;

  constructor(
    source: SceneNode,
    { area, resolution = 1, filter = 'linear', ...options }: RenderTextureNodeOptions = {},
  ) {
    const shown = areaOf('RenderTextureNode', source, area);
    checkPositive('RenderTextureNode: resolution', resolution);
    checkChoice('RenderTextureNode: filter', filter, FILTERS);
    const framebuffer = new Framebuffer({ ...pixelsOf(shown, resolution), filter });
    super(framebuffer.texture, { width: shown.width, height: shown.height });
    this.#framebuffer = framebuffer;
    this.#view = new TextureView(framebuffer, () => this._data.context?.requestFrame());
    this._resolution = resolution;
    this.#area = shown;
    this._isAreaDefault = area === undefined;
    this.#defineSource(source);
    const release = (): void => this.#view.release();
    const notify = (): void => (this._data.context?.isRunning ? undefined : release());
    this._data.attach({ _enter() {}, _notify: notify, _leave: release, _destroy: release });
    this._data.offscreen = { render: (gl, renderId) => this.#render(gl, renderId) };
    applyOptions(this, options);
  }

  override get texture(): Texture {
    return super.texture as Texture;
  }

  override set texture(texture: Texture) {
    super.texture = texture;
  }

  /**
   * The part of the source's own space to show. By default, and when set to undefined, it is the source's rectangle as it is then.
   * A new area resizes the texture, and the node too unless the node has been given another size.
   */
  get area(): Readonly<RectLike> {
    return this.#area;
  }

  set area(area: Readonly<RectLike> | undefined) {
    if (area !== undefined && typeof area?.width !== 'number' && this.#isSubclass) shadow(this, 'area', area);
    else {
      this.#setArea(areaOf('node.area', this.source, area));
      this._isAreaDefault = area === undefined;
    }
  }

  /** How the texture is sampled. `linear` by default. Use `nearest` for pixel art. */
  get filter(): 'linear' | 'nearest' {
    return this.#framebuffer.texture._options.filter;
  }

  set filter(filter: 'linear' | 'nearest') {
    const { texture } = this.#framebuffer;
    if (!FILTERS.includes(filter) && this.#isSubclass) shadow(this, 'filter', filter);
    else if (filter !== texture._options.filter) {
      texture._options.filter = checkChoice('node.filter', filter, FILTERS);
      texture.update();
      this.#invalidate();
    }
  }

  /** Draws the source again in the next frame. */
  refresh(): void {
    this.#invalidate();
  }

  /** A subclass that is older than `area` and `filter` may keep values of its own under those names. */
  get #isSubclass(): boolean {
    return this.constructor !== RenderTextureNode;
  }

  /** `source` is an own property, as a field would be, so that a subclass may declare it again. */
  #defineSource(first: SceneNode): void {
    let source = first;
    const set = (next: SceneNode): void => {
      const area = areaOf('node.source', next, this._isAreaDefault ? undefined : this.#area);
      source = next;
      this.#setArea(area);
    };
    Object.defineProperty(this, 'source', { get: () => source, set, enumerable: true, configurable: true });
  }

  #setArea(area: Readonly<RectLike>): void {
    const data = this._data;
    const { width, height } = pixelsOf(area, this._resolution);
    this.#framebuffer.resize(width, height);
    if (data.width === this.#area.width && data.height === this.#area.height) {
      data.setAppearance('width', area.width);
      data.setAppearance('height', area.height);
    }
    this.#area = area;
    this.#invalidate();
  }

  #invalidate(): void {
    this.#isStale = true;
    this._data.context?.requestFrame();
  }

  /** A texture that cannot be made would fail the draw call that it shares with other nodes, so it becomes a clear pixel. */
  #checkSize(gl: WebGL2RenderingContext): void {
    const side = Math.ceil(Math.max(this.#area.width, this.#area.height) * this._resolution);
    const limit = clampToLimit(gl, side, gl.MAX_TEXTURE_SIZE, 2048);
    if (side <= limit || gl.isContextLost()) return;
    this.#framebuffer.resize(1, 1);
    throw new RangeError(
      `RenderTextureNode: a side of ${side} pixels is over this device's limit of ${limit}. Use a smaller area or resolution.`,
    );
  }

  #render(gl: WebGL2RenderingContext, renderId: number): void {
    if (this.#isDrawing || renderId === this.#renderId) return;
    this.#checkSize(gl);
    if (!this.live && !this.#isStale && !this.#framebuffer.isBlank(gl)) return;
    this.#isDrawing = true;
    this.#renderId = renderId;
    try {
      this.#view.draw(gl, this.source._data, this.#area, renderId, this.live);
    } finally {
      this.#isDrawing = this.#isStale = false;
      if (!this.live) this.#view.release();
    }
  }
}

function areaOf(what: string, source: SceneNode, area: Readonly<RectLike> | undefined): Readonly<RectLike> {
  if (!(source instanceof SceneNode))
    throw new TypeError(`${what}: expected a SceneNode, but got ${describe(source)}.`);
  const shown = area ?? rectangleOf(source._data);
  checkPositive(`${what}: the area's size, which is the source's by default,`, Math.min(shown.width, shown.height));
  checkFinite(`${what}: the area's x and y`, shown.x + shown.y);
  return shown;
}

function pixelsOf({ width, height }: Readonly<Size>, resolution: number): Size {
  return { width: Math.ceil(width * resolution), height: Math.ceil(height * resolution) };
}
