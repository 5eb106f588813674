import type { RectLike } from '../../math/rect.js';
import type { Emission } from '../graph/appearance.js';
import { WorldTransform } from '../graph/node-data.js';
import { NO_SLOT } from '../render/parent-transform-buffer.js';
import type { ViewRenderer } from '../render/view-renderer.js';
import { type ChainPass, chainOf } from './filter-chain.js';
import type { FilterJob } from './filter-job.js';
import type { FilteredNodes } from './filtered-nodes.js';
import type { Composite, Isolation } from './nested-commands.js';
import type { PixelBounds } from './pixel-bounds.js';
import { PixelRect } from './pixel-rect.js';
import type { ViewFrame } from './view-frame.js';

/** An edge this near to a pixel's boundary counts as on it. */
const ROUNDING = 1e-3;
/** Bounds end this many pixels beyond the view, since `v_uv` would lose its precision across more. */
const MAX_OVERHANG = 8192;
/** What hangs no more than this many pixels out of sight is kept whole, so that it can share a draw call. */
const UNCUT_OVERHANG = 32;

export interface IsolationJob extends FilterJob {
  readonly isolation: Isolation;
  /** Whether some of what the isolation draws lies outside the area. */
  readonly isCut: boolean;
}

/** What light adds to the isolations' chains. */
export interface ExtraPasses {
  /** Returns the one pass for what hooks have drawn. Without it, hooks are left out. */
  forHooks?(emission: Emission | undefined): ChainPass;
  /** Follows every node's filters. */
  readonly last?: ChainPass;
}

const transform = /* @__PURE__ */ new WorldTransform();

/** Works out the area and the passes of each isolation, for one drawing of a view. */
export class IsolationJobs {
  /** The nested isolations that have been measured, as part of an outer one. */
  readonly #measured = new Set<Isolation>();

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly view: ViewRenderer,
    private readonly frame: ViewFrame,
    private readonly filtered: FilteredNodes,
    private readonly extra: ExtraPasses,
  ) {}

  /** Returns undefined if nothing of the isolation can be seen. */
  create(isolation: Isolation): IsolationJob | undefined {
    const { frame, view, extra } = this;
    const { slot, bounds, fromPosition } = isolation;
    const content = this.#measure(isolation);
    const area = this.#areaOf(isolation, content);
    if (!area || !readBounds(content, frame.viewport, bounds)) return undefined;

    let chain: readonly ChainPass[];
    if (slot === NO_SLOT) {
      if (!extra.forHooks) return undefined;
      chain = [extra.forHooks(isolation.emission)];
    } else {
      // An earlier hook may have taken the node out of the tree.
      const group = view.sprites.store.slots.groups[slot];
      if (group < 0 || view.groups.read(group, transform).opacity <= 0) return undefined;
      fromPosition.multiply(frame.toPixels, transform);
      chain = chainOf(this.filtered.filtersOf(slot), frame.pixelsPerUnit, true, transform.opacity);
      if (extra.last) chain = [...chain, extra.last];
    }
    const fromUnits = frame.toPixels;
    return {
      area,
      bounds,
      fromPosition,
      fromUnits,
      border: 1,
      chain,
      input: undefined,
      original: undefined,
      source: undefined,
      isolation,
      isCut: !contains(area, content, content.hasDrawing ? 1 : 0),
    };
  }

  #areaOf(isolation: Isolation, content: PixelBounds): RectLike | undefined {
    const { gl, frame } = this;
    const padding = this.#paddingOf(isolation);
    // A filter that reaches a part of a pixel draws into all of that pixel.
    const reach = padding + (content.hasDrawing || padding > 0 ? 1 : 0);
    if (contains(frame.viewport, content, reach)) return areaOf(content, reach, frame.viewport);
    let outerPadding = 0;
    for (let outer = isolation.parent; outer; outer = outer.parent) outerPadding += this.#paddingOf(outer);
    if (!areaOf(content, reach, frame.grown(gl, outerPadding))) return undefined;
    const generous = frame.grown(gl, outerPadding + padding + UNCUT_OVERHANG);
    return areaOf(content, reach, contains(generous, content, 1) ? generous : frame.grown(gl, outerPadding + padding));
  }

  /** In pixels. */
  #paddingOf({ slot }: Isolation): number {
    return this.filtered.paddingOf(slot) * this.frame.pixelsPerUnit;
  }

  #measure(isolation: Isolation): PixelBounds {
    const bounds = isolation.content;
    if (isolation.parent && this.#measured.has(isolation)) return bounds;
    if (isolation.parent) this.#measured.add(isolation);
    const { viewport, toPixels } = this.frame;
    bounds.clear();
    for (const command of isolation.commands) {
      // A hook may draw anywhere.
      if (command.callback !== NO_SLOT) bounds.addRect(0, 0, viewport.width, viewport.height);
      else if (!command.composite) bounds.addEntries(this.view, command, toPixels);
      else
        for (const inner of (command.composite as Composite).isolations) {
          const { left, bottom, right, top, hasDrawing, followsView } = this.#measure(inner);
          const padding = this.#paddingOf(inner);
          bounds.addRect(left - padding, bottom - padding, right + padding, top + padding);
          bounds.hasDrawing ||= hasDrawing;
          bounds.followsView ||= followsView;
        }
    }
    return bounds;
  }
}

function contains(
  { x, y, width, height }: RectLike,
  { left, bottom, right, top }: PixelBounds,
  reach: number,
): boolean {
  return Math.min(left - x, bottom - y, x + width - right, y + height - top) >= reach - ROUNDING;
}

/** The whole pixels within `reach` of some content that lie in `limit`, if there are any. */
function areaOf({ left, bottom, right, top }: PixelBounds, reach: number, limit: RectLike): PixelRect | undefined {
  const x = Math.max(limit.x, Math.floor(left - reach + ROUNDING));
  const y = Math.max(limit.y, Math.floor(bottom - reach + ROUNDING));
  const width = Math.min(limit.x + limit.width, Math.ceil(right + reach - ROUNDING)) - x;
  const height = Math.min(limit.y + limit.height, Math.ceil(top + reach - ROUNDING)) - y;
  return width > 0 && height > 0 ? new PixelRect(x, y, width, height) : undefined;
}

/** Returns whether the bounds have an area. */
function readBounds(
  { left, bottom, right, top, followsView }: PixelBounds,
  viewport: RectLike,
  out: RectLike,
): boolean {
  if (followsView) [left, bottom, right, top] = [0, 0, viewport.width, viewport.height];
  out.x = Math.max(left, -MAX_OVERHANG);
  out.y = Math.max(bottom, -MAX_OVERHANG);
  out.width = Math.min(right, viewport.width + MAX_OVERHANG) - out.x;
  out.height = Math.min(top, viewport.height + MAX_OVERHANG) - out.y;
  return out.width > 0 && out.height > 0;
}
