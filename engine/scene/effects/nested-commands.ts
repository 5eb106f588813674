import { Affine } from '../../math/affine.js';
import { Rect } from '../../math/rect.js';
import { BLEND_MODES, type BlendMode } from '../../renderer/blend-mode.js';
import type { Emission } from '../graph/appearance.js';
import { NO_SLOT } from '../render/parent-transform-buffer.js';
import type { ClipArea, RenderCommand } from '../render/render-command.js';
import type { RenderPass } from '../render/render-pass.js';
import { BLEND_SHIFT } from '../render/slot-state.js';
import type { EffectScopes, FilterScope, Scope } from './effect-scopes.js';
import { PixelBounds } from './pixel-bounds.js';

/** Neighbouring commands that are drawn into a texture together, and then filtered. */
export interface Isolation {
  /** The filtered node's, or `NO_SLOT` for hooks, which are isolated so that light can be applied to them. */
  readonly slot: number;
  /** The hooks' emission. */
  readonly emission: Emission | undefined;
  readonly parent: Isolation | undefined;
  /** It is `levels[depth][index]`. */
  readonly depth: number;
  readonly index: number;
  commands: RenderCommand[];
  /** Each drawing fills these in again, which spares it most of its garbage. */
  readonly content: PixelBounds;
  readonly bounds: Rect;
  readonly fromPosition: Affine;
}

/** The `composite` of a command. Neighbouring isolations with the same clip and blend mode share one. */
export interface Composite {
  readonly isolations: Isolation[];
  draw(pass: RenderPass): void;
}

export const scopeOf = (command: RenderCommand): Scope => command.scope as Scope;

/** Turns a flat list of commands into a tree. A subtree that a global z order splits gives one isolation for each part. */
export class NestedCommands {
  readonly commands: RenderCommand[];
  /** By depth, in the order of drawing. */
  readonly levels: Isolation[][] = [];
  readonly #clips = new Map<ClipArea, ClipArea>();

  /** @param isolatesHook Whether a hook's command needs an isolation of its own. */
  constructor(
    flat: readonly RenderCommand[],
    private readonly scopes: EffectScopes,
    private readonly states: Int32Array,
    private readonly isolatesHook: (command: RenderCommand) => boolean,
    private readonly drawComposite: (pass: RenderPass, command: RenderCommand) => void,
  ) {
    this.commands = this.#nest(flat, undefined, undefined);
  }

  #nest(
    flat: readonly RenderCommand[],
    outer: FilterScope | undefined,
    parent: Isolation | undefined,
  ): RenderCommand[] {
    const nested: RenderCommand[] = [];
    // The node's own blend mode applies to the result. Erasing within the clear texture would leave nothing to erase with.
    const isErasing = outer !== undefined && this.#blendModeOf(outer) === 'erase';
    for (let start = 0, end = 1; start < flat.length; start = end++) {
      const first = flat[start];
      const inner = childScopeOf(first, outer);
      const clip = this.#clipWithin(first.clip, outer);
      const blendMode = isErasing && first.blendMode === 'erase' ? 'normal' : first.blendMode;
      if (inner) {
        while (end < flat.length && childScopeOf(flat[end], outer) === inner) end++;
        const isolation = this.#isolate(nested, first, clip, this.#blendModeOf(inner), inner.slot, parent);
        isolation.commands = this.#nest(flat.slice(start, end), inner, isolation);
      } else if (first.callback !== NO_SLOT && this.isolatesHook(first)) {
        while (end < flat.length && isSameHookState(flat[end], first)) end++;
        const isolation = this.#isolate(nested, first, clip, blendMode, NO_SLOT, parent);
        isolation.commands = flat.slice(start, end).map((command) => ({ ...command, clip: undefined }));
      } else nested.push(outer ? { ...first, clip, blendMode } : first);
    }
    return nested;
  }

  /** Adds an isolation to the composite that ends `nested`, or else to a new one. */
  #isolate(
    nested: RenderCommand[],
    first: RenderCommand,
    clip: ClipArea | undefined,
    blendMode: BlendMode,
    slot: number,
    parent: Isolation | undefined,
  ): Isolation {
    let last = nested.at(-1);
    if (!last?.composite || last.clip !== clip || last.blendMode !== blendMode) {
      const composite: Composite = { isolations: [], draw: (pass) => this.drawComposite(pass, command) };
      const command: RenderCommand = { ...first, callback: NO_SLOT, count: 0, clip, blendMode, composite };
      nested.push((last = command));
    }
    const depth = parent ? parent.depth + 1 : 0;
    const level = (this.levels[depth] ??= []);
    const isolation = {
      slot,
      emission: scopeOf(first).emission,
      parent,
      depth,
      index: level.length,
      commands: [],
      content: new PixelBounds(),
      bounds: new Rect(),
      fromPosition: new Affine(),
    };
    level.push(isolation);
    (last.composite as Composite).isolations.push(isolation);
    return isolation;
  }

  /** Returns the part of a chain of clips that applies at one level: within `outer`, but outside the filters in it. */
  #clipWithin(innermost: ClipArea | undefined, outer: FilterScope | undefined): ClipArea | undefined {
    const depthOf = (scope: FilterScope | undefined): number => scope?.depth ?? -1;
    let area = innermost;
    while (area && depthOf(this.scopes.of(area.slot).filter) > depthOf(outer)) area = area.parent;
    if (!area || !outer) return area;
    if (depthOf(this.scopes.of(area.slot).filter) < outer.depth) return undefined;
    const cut = this.#clips.get(area) ?? { ...area, parent: this.#clipWithin(area.parent, outer) };
    this.#clips.set(area, cut);
    return cut;
  }

  #blendModeOf({ slot }: FilterScope): BlendMode {
    return BLEND_MODES[(this.states[slot] >> BLEND_SHIFT) & 7];
  }
}

/** The filtered node directly within `outer` that holds a command, if any. */
function childScopeOf(command: RenderCommand, outer: FilterScope | undefined): FilterScope | undefined {
  let scope = scopeOf(command).filter;
  if (scope === outer) return undefined;
  while (scope && scope.parent !== outer) scope = scope.parent;
  return scope;
}

const isSameHookState = (command: RenderCommand, first: RenderCommand): boolean =>
  command.callback !== NO_SLOT &&
  command.scope === first.scope &&
  command.clip === first.clip &&
  command.blendMode === first.blendMode;
