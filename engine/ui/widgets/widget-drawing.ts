import type { Color } from '../../math/color.js';
import { Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import type { RectStyle } from '../../renderer/graphics.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { Label } from '../../scene/nodes/label.js';
import type { Theme } from '../base/theme.js';
import { focusedNode, focusNode } from '../focus/focus.js';

/** Gives a widget's label the theme's font. Returns its size. */
export function styleLabel(label: Label, theme: Theme, color: Color, opacity: number, scale = 1): Size {
  label.font = theme.font;
  label.fontSize = theme.fontSize * scale;
  label.color = color;
  label.opacity = opacity;
  return label;
}

export function drawBox(renderer: Renderer2D, box: Rect, color: Color, style: RectStyle): void {
  if (box.width > 0 && box.height > 0)
    renderer.drawRect(box.x + box.width / 2, box.y + box.height / 2, box.width, box.height, color, style);
}

/** A rounded bar, filled from the left by a share from 0 to 1. */
export function drawTrack(renderer: Renderer2D, track: Rect, share: number, theme: Theme, opacity: number): void {
  const style = { cornerRadius: track.height / 2, opacity };
  drawBox(renderer, track, theme.control, style);
  if (share > 0)
    drawBox(
      renderer,
      new Rect(track.x, track.y, Math.max(track.height, track.width * share), track.height),
      theme.accent,
      style,
    );
}

/**
 * A pointer moves focus only within a scene that has it already. Otherwise a click on a game's pause button would
 * take Space and the arrows from the game.
 */
export function focusByPointer(node: SceneNode): void {
  const { scene } = node;
  if (scene && focusedNode(scene.app)?.scene === scene) focusNode(node);
}
