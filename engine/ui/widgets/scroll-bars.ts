import { Rect } from '../../math/rect.js';
import type { Graphics } from '../../renderer/graphics.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { type DrawNode, retainOnDraw } from '../../scene/nodes/draw-node.js';
import { themeOf } from '../base/theme.js';
import type { ScrollAxis } from './scroll-axis.js';
import { drawBox } from './widget-drawing.js';

const THICKNESS = 4;
const STYLE = { cornerRadius: THICKNESS / 2, opacity: 0.6 };

/** Makes `overlay`, which has the scroll view's rectangle, draw the bars of the two axes. */
export function drawScrollBarsOn(overlay: DrawNode, scrollView: SceneNode, x: ScrollAxis, y: ScrollAxis): void {
  let [color, versions] = [-1, -1];
  const onDraw = (graphics: Graphics): void => {
    const box = localBoundsOf(scrollView);
    const { mutedText } = themeOf(scrollView);
    const [across, down] = [x.thumb(box.width), y.thumb(box.height)];
    const bottom = box.top - down.start - down.length;
    drawBox(graphics, new Rect(box.x + across.start, box.y, across.length, THICKNESS), mutedText, STYLE);
    drawBox(graphics, new Rect(box.right - THICKNESS, bottom, THICKNESS, down.length), mutedText, STYLE);
  };
  const isStale = (): boolean => {
    const { mutedText } = themeOf(scrollView);
    if (color === mutedText && versions === x.version + y.version) return false;
    color = mutedText;
    versions = x.version + y.version;
    return true;
  };
  overlay.onDraw = onDraw;
  retainOnDraw(overlay, onDraw, { isStale });
}
