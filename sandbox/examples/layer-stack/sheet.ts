import {
  type Application,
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

export const beginsPress = (event: EngineEvent): boolean => /Pressed|Began/.test(event.type);

/** The sheets from the bottom up. The stack may also hold other layers, such as the inspector. */
export const sheetsOf = (app: Application): Sheet[] => [...app.layers].filter((layer) => layer instanceof Sheet);

/** A layer that draws itself at its height in the stack, and lights up when an event reaches it. */
export class Sheet extends Layer {
  handles = false;
  /** What the sheet did with the latest press, and the last event that it has heard since. */
  outcome = '';
  since = '';
  private glow = 0;
  private stopped = false;

  constructor(
    name: string,
    readonly color: number,
  ) {
    super({ name });
  }

  forget(): void {
    [this.outcome, this.since, this.stopped] = ['', '', false];
  }

  override onEvent(event: EngineEvent): void {
    const isHover = event instanceof HoverEndedEvent || (event instanceof PointerMovedEvent && !event.pressed);
    if (isHover || !event.isInCategory(EventCategory.Input)) return;
    this.glow = 1;
    if (beginsPress(event)) {
      // Only the start of a press is handled, so that each layer that saw the press begin also sees its release.
      event.handled = this.handles;
      this.stopped = this.handles || this.modal;
      this.outcome = `${event.type}: ${this.handles ? 'handled' : this.modal ? 'blocked' : 'passed on'}`;
    } else this.since = event.type;
  }

  override onUpdate(dt: number): void {
    this.glow = clamp(this.glow - dt, 0, 1);
  }

  override onRender(gl: WebGL2RenderingContext): void {
    const sheets = sheetsOf(this.app);
    const y = 300 + 92 * (sheets.indexOf(this) - (sheets.length - 1) / 2);
    const opacity = this.app.layers.isCovered(this) ? 0.3 : 1;
    const fill = mixColors(palette.night, this.color, 0.12 + 0.45 * this.glow);
    const write = (text: string, x: number, above: number, fontSize: number, color: number): void =>
      drawText(renderer, text, x, y + above, { font, fontSize, color, opacity });

    const renderer = Renderer2D.for(gl);
    renderer.beginScene();
    renderer.drawRect(400, y, 700, 72, fill, { cornerRadius: 14, opacity });
    renderer.drawRect(400, y, 700, 72, this.color, { cornerRadius: 14, opacity, thickness: this.stopped ? 5 : 2 });
    if (this.modal) renderer.drawLine(30, y - 46, 770, y - 46, 6, palette.coral, 1, 'round');
    write(this.name, 140, 0, 24, this.color);
    write(this.outcome, 485, this.since ? 13 : 0, 24, palette.snow);
    write(this.since && `then ${this.since}`, 485, this.outcome ? -15 : 0, 20, palette.mist);
    renderer.endScene();
  }
}
