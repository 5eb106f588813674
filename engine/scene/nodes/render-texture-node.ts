import { ortho } from 'gl-matrix/esm/mat4.js';
import { checkPositive, describe } from '../../checks/checks.js';
import { Framebuffer } from '../../gl/framebuffer.js';
import type { Texture } from '../../gl/texture.js';
import type { RectLike } from '../../math/rect.js';
import { type NodeData, type RenderPass, WorldTransform } from '../graph/node-data.js';
import { applyOptions } from '../graph/node-options.js';
import { SceneNode } from '../graph/scene-node.js';
import { drawOrderOf, subtreeOf } from '../graph/traversal.js';
import { computeWorldTransform, rectangleOf } from '../graph/world-transform.js';
import { paintQuad } from '../render/immediate-draw.js';
import { clipAbove, endPainting, useClip } from '../render/render-pass.js';
import { type QuadOptions, Sprite, type SpriteEffect } from './sprite.js';

/**
 * Draws a node and its descendants into a framebuffer, over a clear background. `area` is the part of the node's own
 * space that fills it: the node's rectangle by default. The node need not be in a scene, nor visible itself.
 */
export function drawToFramebuffer(
  gl: WebGL2RenderingContext,
  node: SceneNode,
  target: Framebuffer,
  area?: Readonly<RectLike>,
): void {
  const top = node._data;
  const { x, y, width, height } = area ?? rectangleOf(top);
  checkPositive("drawToFramebuffer: the area's width and height", Math.min(width, height));

  const placements = new Map([[top, new WorldTransform()]]);
  const shown = new Set([top]);
  for (const data of subtreeOf(top).slice(1)) {
    const parent = data.parent as NodeData;
    placements.set(data, computeWorldTransform(data, placements.get(parent), new WorldTransform()));
    if (data.visible && !data.isMask && shown.has(parent)) shown.add(data);
  }
  const viewProjection = ortho(new Float32Array(16), x, x + width, y, y + height, -1, 1);
  const pass: RenderPass = {
    gl,
    viewProjection,
    top,
    clip: undefined,
    worldTransformOf: (data) => placements.get(data) as WorldTransform,
  };

  endPainting(pass);
  target.bind(gl, 0x000000, 0);
  try {
    for (const data of drawOrderOf(top)) {
      if (!shown.has(data) || !(data.isQuad || data.painter)) continue;
      const clip = clipAbove(data, top);
      if (clip !== pass.clip) useClip(pass, clip);
      (data.painter ?? paintQuad)(pass, data);
    }
  } finally {
    endPainting(pass);
    target.unbind(gl);
  }
}

/** Starting values for a `RenderTextureNode`. */
export interface RenderTextureNodeOptions extends QuadOptions {
  /** The part of the source's own space to show. Its rectangle by default. */
  area?: Readonly<RectLike>;
  /** Pixels for each unit of the area. 1 by default. */
  resolution?: number;
  /** See `RenderTextureNode.live`. */
  live?: boolean;
}

/** A sprite that shows another subtree, drawn to a texture: for a minimap, a mirror, or a shader over many nodes. */
export class RenderTextureNode extends Sprite {
  /** Whether it draws its source on every frame, as by default. If not, only at first and after `refresh()`. */
  live = true;
  readonly #framebuffer: Framebuffer;
  readonly #area: Readonly<RectLike>;
  #isStale = true;
  #isDrawing = false;

  constructor(
    readonly source: SceneNode,
    { area, resolution = 1, ...options }: RenderTextureNodeOptions = {},
  ) {
    if (!(source instanceof SceneNode))
      throw new TypeError(`RenderTextureNode: expected a SceneNode, but got ${describe(source)}.`);
    const shown = area ?? rectangleOf(source._data);
    checkPositive(
      "RenderTextureNode: the area's size, which is the source's by default,",
      Math.min(shown.width, shown.height),
    );
    checkPositive('RenderTextureNode: resolution', resolution);
    const framebuffer = new Framebuffer({
      width: Math.ceil(shown.width * resolution),
      height: Math.ceil(shown.height * resolution),
    });
    super(framebuffer.texture, { width: shown.width, height: shown.height });
    this.#framebuffer = framebuffer;
    this.#area = shown;
    this._data.painter = this.#paint;
    applyOptions(this, options);
  }

  override get texture(): Texture {
    return super.texture as Texture;
  }

  override set texture(texture: Texture) {
    super.texture = texture;
  }

  override get shader(): SpriteEffect | undefined {
    return super.shader;
  }

  override set shader(shader: SpriteEffect | undefined) {
    super.shader = shader;
    this._data.painter = this.#paint;
  }

  /** Draws the source again in the next frame. */
  refresh(): void {
    this.#isStale = true;
    this._data.context?.requestFrame();
  }

  readonly #paint = (pass: RenderPass, data: NodeData): void => {
    // Within its own source it leaves a gap.
    if (this.#isDrawing) return;
    if (this.live || this.#isStale || this.#framebuffer.isBlank(pass.gl)) {
      this.#isDrawing = true;
      try {
        drawToFramebuffer(pass.gl, this.source, this.#framebuffer, this.#area);
      } finally {
        this.#isDrawing = this.#isStale = false;
        useClip(pass, pass.clip);
      }
    }
    (this.shader?._paint ?? paintQuad)(pass, data);
  };
}
