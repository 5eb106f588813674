import type { Graphics } from '../../renderer/graphics.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { type Theme, themeChanges, themeOf } from '../base/theme.js';

/** How far a widget may draw past its rectangle, as for a glow, in its own units. */
export const CLIP_MARGIN = 64;

/**
 * A built-in class's own `onDraw`. Classes read it as they are defined, because a function that a program later puts
 * on the prototype expects a `Renderer2D` on every frame.
 */
export function onDrawOf(kind: { prototype: { onDraw(renderer: Renderer2D): void } }): (graphics: Graphics) => void {
  return Reflect.get(kind.prototype, 'onDraw') as (graphics: Graphics) => void;
}

/** Notices when a node's inherited theme changes. It looks the theme up only when some theme may have changed. */
export class ThemeWatcher {
  #theme: Theme | undefined;
  #changes = -1;

  /** Call this when the node joins a scene, since it may have new ancestors. */
  reset(): void {
    this.#changes = -1;
  }

  /** Whether the theme differs from that of the last call. */
  hasChanged(node: SceneNode): boolean {
    // Outside a scene, nothing tells of new ancestors.
    if (this.#changes === themeChanges.count && node.scene) return false;
    const before = this.#theme;
    this.#changes = themeChanges.count;
    this.#theme = themeOf(node);
    return this.#theme !== before;
  }
}
