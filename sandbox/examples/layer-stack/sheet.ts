import {
  clamp,
  drawText,
  type EngineEvent,
  EventCategory,
  HoverEndedEvent,
  Layer,
  mixColors,
  PointerMovedEvent,
  Renderer2D,
} from 'hazel-web';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';

/** A layer that draws itself at its height in the stack, and lights up when an event reaches it. */
export class Sheet extends Layer {
  handles = false;
  heard = '';
  private glow = 0;
  private stopped = false;

  constructor(
    name: string,
    readonly color: number,
  ) {
    super({ name });
  }

  override onEvent(event: EngineEvent): void {
    const isHover = event instanceof HoverEndedEvent || (event instanceof PointerMovedEvent && !event.pressed);
    if (isHover || !event.isInCategory(EventCategory.Input)) return;
    // Only the start of a press is handled, so that each layer that saw the press begin also sees its release.
    this.stopped = this.handles && /Pressed|Began/.test(event.type);
    event.handled = this.stopped;
    this.heard = this.stopped ? `${event.type}: handled` : event.type;
    this.glow = 1;
  }

  override onUpdate(dt: number): void {
    this.glow = clamp(this.glow - dt, 0, 1);
  }

  override onRender(gl: WebGL2RenderingContext): void {
    const { layers } = this.app;
    const y = 300 + 92 * ([...layers].indexOf(this) - (layers.length - 1) / 2);
    const opacity = layers.isCovered(this) ? 0.3 : 1;
    const fill = mixColors(palette.night, this.color, 0.12 + 0.45 * this.glow);
    const write = (text: string, x: number, color: number): void =>
      drawText(renderer, text, x, y, { font, fontSize: 22, color, opacity });

    const renderer = Renderer2D.for(gl);
    renderer.beginScene();
    renderer.drawRect(400, y, 700, 68, fill, { cornerRadius: 14, opacity });
    renderer.drawRect(400, y, 700, 68, this.color, { cornerRadius: 14, opacity, thickness: this.stopped ? 5 : 2 });
    if (this.modal) renderer.drawLine(30, y - 46, 770, y - 46, 6, palette.coral, 1, 'round');
    write(this.name, 150, this.color);
    write(this.heard, 500, palette.snow);
    renderer.endScene();
  }
}
