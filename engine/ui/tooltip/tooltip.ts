import { checkChoice, checkKeys, checkNonNegative, describe, setOptions } from '../../checks/checks.js';
import { Component } from '../../scene/graph/component.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { checkString, requestFrameFor } from '../base/node-utils.js';
import { noteUiChange } from '../base/ui-version.js';
import { semanticsOf } from '../focus/semantics.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { TooltipBox } from './tooltip-box.js';
import { presenterOf, watchScene } from './tooltip-presenter.js';
import { tooltipsOf } from './tooltip-search.js';

/** Starting values for a `Tooltip`. Each sets the property of the same name. */
export interface TooltipOptions {
  /** The seconds of hover or focus before the tooltip shows. 0.5 by default. */
  delay?: number;
  /** The side of the node that the tooltip prefers. `top` by default. */
  side?: 'top' | 'bottom' | 'left' | 'right';
  /** See `Tooltip.description`. */
  description?: string;
  /** See `Tooltip.enabled`. True by default. */
  enabled?: boolean;
}

/** Shows a text or a node beside its own node: under the mouse, with focus from keys or a pad, and on a long press. */
export class Tooltip extends Component {
  /** @internal The `description` that was set, if any. */
  _givenDescription: string | undefined;
  #content: string | SceneNode | undefined;
  #delay = 0.5;
  #side: NonNullable<TooltipOptions['side']> = 'top';

  constructor(content: string | SceneNode | undefined, options: TooltipOptions = {}) {
    checkKeys('Tooltip', options, ['delay', 'side', 'description', 'enabled']);
    super();
    this.content = content;
    setOptions(this, options);
  }

  /** A text, which wraps, or a node with a size and no parent. With `''` or undefined there is no tooltip. */
  get content(): string | SceneNode | undefined {
    return this.#content;
  }

  set content(content: string | SceneNode | undefined) {
    if (content === this.#content) return;
    if (!(content instanceof SceneNode || typeof (content ?? '') === 'string'))
      throw new TypeError(`Tooltip: the content must be a text or a node, but got ${describe(content)}.`);
    // Tooltips may share a node, which one of them may be showing now.
    if (typeof content === 'object' && content?.parent && !(content.parent instanceof TooltipBox))
      throw new TypeError(
        `Tooltip: the content, ${describe(content)}, has a parent. Give a node with no parent, since the tooltip adds it.`,
      );
    this.#content = content;
    this.#noteChange();
  }

  /** The node's accessible description. Until it is set, it is the text, or the texts within a node. */
  get description(): string {
    const content = this.#content ?? '';
    return this._givenDescription ?? (typeof content === 'string' ? content : textsWithin(content).join(' '));
  }

  set description(description: string | undefined) {
    this._givenDescription = description === undefined ? description : checkString('tooltip.description', description);
    this.#noteChange();
  }

  /** The seconds of hover or focus before it shows, whatever the scene's `timeScale`. 0.5 by default. */
  get delay(): number {
    return this.#delay;
  }

  set delay(delay: number) {
    this.#delay = checkNonNegative('tooltip.delay', delay);
  }

  /** The side of the node that it prefers. It takes the opposite side if that has more room and it needs it. `top` by default. */
  get side(): 'top' | 'bottom' | 'left' | 'right' {
    return this.#side;
  }

  set side(side: 'top' | 'bottom' | 'left' | 'right') {
    this.#side = checkChoice('tooltip.side', side, ['top', 'bottom', 'left', 'right']);
    this.#noteChange();
  }

  /** While false, the node has no tooltip and no description. */
  override get enabled(): boolean {
    return super.enabled;
  }

  override set enabled(enabled: boolean) {
    super.enabled = enabled;
    this.#noteChange();
  }

  /** Whether the tooltip shows now. */
  get isShowing(): boolean {
    const scene = this.isAdded ? this.node.scene : undefined;
    return scene?.isAttached === true && presenterOf(scene.app).shown === this;
  }

  override onAddedToScene(scene: SceneLayer): void {
    const { node } = this;
    const read = (): string | undefined =>
      (this.enabled && this.isAdded && this.node === node && this.description) || undefined;
    tooltipsOf(scene).set(node, this);
    watchScene(scene);
    mergeSemantics(node, {
      get description() {
        return read();
      },
    });
  }

  override onEnter(): void {
    presenterOf((this.node.scene as SceneLayer).app);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    const tooltips = tooltipsOf(scene);
    if (tooltips.get(this.node) === this) tooltips.delete(this.node);
    noteUiChange(scene.root);
    if (scene.isAttached) presenterOf(scene.app).forget(this);
  }

  #noteChange(): void {
    if (!this.isAdded) return;
    noteUiChange(this.node);
    requestFrameFor(this.node);
  }
}

/** The texts of the visible labels and widgets in and under a node, in order. */
function textsWithin(node: SceneNode): string[] {
  if (!node.visible) return [];
  const text: unknown = semanticsOf(node)?.name || Reflect.get(node, 'text');
  return text && typeof text === 'string' ? [text] : node.children.flatMap(textsWithin);
}
