import { Label, MOUSE_ID, type SceneTouch } from 'hazel-web';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';

/** Two fingers that each reach every listener make this many lines. */
const MAX_LINES = 20;

/** Lists who heard the latest touches, in order, in front of the panels. */
export class TouchLog extends Label {
  private count = 0;

  constructor() {
    super('Who hears a touch appears here.\nPriority 0 means front to back.', {
      name: 'log',
      font,
      fontSize: 20,
      color: palette.snow,
      outline: { width: 4, color: palette.night },
      x: 16,
      y: 12,
      anchorX: 0,
      anchorY: 0,
      globalZOrder: 1,
    });
  }

  clear(): void {
    [this.text, this.count] = ['', 0];
  }

  report(listener: string, { id }: SceneTouch, what: string): void {
    const line = `${++this.count}. ${listener}: ${id === MOUSE_ID ? 'mouse' : `finger ${id}`} ${what}`;
    this.text = [...(this.text ? this.lines : []), line].slice(-MAX_LINES).join('\n');
  }
}
