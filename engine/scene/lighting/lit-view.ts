import normalsSource from '../../../shaders/filter-normals.frag.glsl';
import { resetEngineState } from '../../core/gl-state.js';
import { currentTarget, setTarget } from '../../core/gl-target.js';
import type { Framebuffer } from '../../gl/framebuffer.js';
import type { Texture } from '../../gl/texture.js';
import { Affine } from '../../math/affine.js';
import { Rect } from '../../math/rect.js';
import { applySpace, findVisibleRect } from '../drawing/drawing-space.js';
import { ownPass } from '../effects/filter-chain.js';
import type { ListToLight } from '../effects/lighting.js';
import type { ViewFrame } from '../effects/view-frame.js';
import { copyWorldTransform } from '../graph/node-access.js';
import type { NodeData } from '../graph/node-data.js';
import type { SceneNode } from '../graph/scene-node.js';
import { worldTransformOf } from '../graph/world-transform.js';
import type { RenderCommand } from '../render/render-command.js';
import { RenderPass } from '../render/render-pass.js';
import type { ViewRenderer } from '../render/view-renderer.js';
import type { LightMapView } from './light-map.js';
import { hasNormalMap } from './normal-maps.js';
import { NormalShading, writesNormals } from './normal-shading.js';

const fromWorld = /* @__PURE__ */ new Affine();
const toClip = /* @__PURE__ */ new Affine();
const shift = /* @__PURE__ */ new Affine();
const rect = /* @__PURE__ */ new Float64Array(4);

const isMapped = (command: RenderCommand): boolean => writesNormals(command) && command.textures.some(hasNormalMap);

/** What a light map's source is told of one view. */
export class LitView implements LightMapView {
  readonly viewProjection = new Float32Array(16);
  readonly visibleRect = new Rect();
  readonly #view: ViewRenderer;
  readonly #frame: ViewFrame;
  /** Defined only while the source renders. */
  #list: ListToLight | undefined;
  #normals: Framebuffer | undefined;

  constructor(view: ViewRenderer, frame: ViewFrame) {
    this.#view = view;
    this.#frame = frame;
  }

  get width(): number {
    return this.#frame.viewport.width;
  }

  get height(): number {
    return this.#frame.viewport.height;
  }

  normals(): Texture | undefined {
    const list = this.#list;
    if (!list) throw new Error("view.normals: call it only within the light map's render.");
    if (this.#normals) return this.#normals.texture;
    if (!list.flat.some(isMapped)) return undefined;
    const { pool } = list;
    const { gl } = pool;
    const view = this.#view;
    const target = (this.#normals = pool.acquire(this.width, this.height, true));
    const pass = new RenderPass(gl, view, view.list.writer.entries, view.onError);
    pass.shading = new NormalShading();
    target.bind(gl, 0x000000, 0);
    try {
      setTarget(gl, { ...currentTarget(gl), viewport: { ...this.#frame.viewport } });
      // What lies behind the first normal map need not be drawn.
      const { commands } = view.list;
      const first = commands.findIndex((command) => command.composite ?? isMapped(command));
      list.composite({ last: { ...ownPass(normalsSource), original: 'source' } }, () =>
        pass.run(commands.slice(first)),
      );
    } finally {
      target.unbind(gl);
      resetEngineState(gl);
    }
    return target.texture;
  }

  shows({ _data: data }: SceneNode): boolean {
    const { sprites, groups, selection } = this.#view;
    if (data.store !== sprites.store || selection.hides(data.slot)) return false;
    for (let each: NodeData | undefined = data; each; each = each.parent) {
      if (each === groups.origin) return true;
      if (!each.visible || each.isMask) return false;
    }
    return !groups.origin;
  }

  copyShownTransform(node: SceneNode, out: Affine): Affine {
    const { sprites, groups } = this.#view;
    const { parallax } = sprites.store.slots;
    copyWorldTransform(node, out);
    if (!parallax || node._data.store !== sprites.store) return out;
    parallax.addShifts(node._data, groups, shift.set(1, 0, 0, 1, 0, 0));
    // A texture view's offsets are in the space of its top node.
    const { a, b, c, d } = groups.origin ? worldTransformOf(groups.origin) : shift;
    out.tx += a * shift.tx + c * shift.ty;
    out.ty += b * shift.tx + d * shift.ty;
    return out;
  }

  /** @internal */
  _begin(list: ListToLight): void {
    const view = this.#view;
    const { origin } = view.groups;
    const matrix = this.viewProjection;
    this.#list = list;
    // A texture view draws in the space of its top node.
    if (origin) applySpace(view, origin, 'world', fromWorld);
    else fromWorld.set(1, 0, 0, 1, 0, 0);
    findVisibleRect(view.viewProjection, fromWorld, rect);
    [this.visibleRect.x, this.visibleRect.y, this.visibleRect.width, this.visibleRect.height] = rect;
    matrix.set(view.viewProjection);
    toClip.set(matrix[0], matrix[1], matrix[4], matrix[5], matrix[12], matrix[13]);
    const { a, b, c, d, tx, ty } = toClip.multiply(toClip, fromWorld);
    [matrix[0], matrix[1], matrix[4], matrix[5], matrix[12], matrix[13]] = [a, b, c, d, tx, ty];
  }

  /** @internal */
  _end(): void {
    if (this.#normals) this.#list?.pool.release(this.#normals);
    this.#list = this.#normals = undefined;
  }
}
