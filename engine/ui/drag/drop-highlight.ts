import { Drawing } from '../../scene/drawing/drawing.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { DrawableNode } from '../../scene/nodes/sprite.js';
import type { SceneView } from '../../scene/scene-view.js';
import { resolveSkin } from '../base/resolve-skin.js';
import { themeOf } from '../base/theme.js';
import { seenBoxOf } from '../base/views.js';
import { drawBorder, drawBox } from '../widgets/widget-drawing.js';

/** Marks the target that a drag is over. Its parent's units are view units. */
export class DropHighlight extends DrawableNode {
  constructor() {
    super({ visible: false });
    new Drawing(this, (graphics) => {
      const theme = themeOf(this);
      const skin = resolveSkin(theme, 'dropHighlight');
      const box = localBoundsOf(this);
      if (skin) return skin.draw(graphics, box);
      drawBox(graphics, box, theme.accent, { cornerRadius: theme.cornerRadius, opacity: 0.2 });
      drawBorder(graphics, box, theme.accent, theme, { cornerRadius: theme.cornerRadius }, 2);
    });
  }

  /** Covers the part of a node that a view shows. With no node, it hides. */
  cover(node: SceneNode | undefined, view: SceneView | undefined): void {
    this.visible = node !== undefined;
    if (!node) return;
    const { center, width, height } = seenBoxOf(node, view);
    Object.assign(this, center, { width, height });
  }
}
