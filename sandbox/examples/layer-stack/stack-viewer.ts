import type { AppWindow, EngineEvent } from 'hazel-web';
import { AppWithControls, button, type Control, checkbox, row } from '../../kit/controls.js';
import { brightColors, palette } from '../../kit/palette.js';
import { beginsPress, Sheet, sheetsOf } from './sheet.js';

const MAX_SHEETS = 6;

export class StackViewer extends AppWithControls {
  private made = 0;

  constructor(window: AppWindow) {
    super(window);
    this.clearColor = palette.night;
    this.controls = () => this.listControls();
    this.add('Layer');
    this.add('Layer', true);
    this.add('Overlay');
  }

  /** The app sees each event before any layer does. A sheet that a new press does not reach then stays blank. */
  override onEvent(event: EngineEvent): void {
    if (beginsPress(event)) for (const sheet of sheetsOf(this)) sheet.forget();
    super.onEvent(event);
  }

  private add(kind: 'Layer' | 'Overlay', handles = false): void {
    const color = brightColors[this.made++ % brightColors.length];
    const sheet = new Sheet(`${kind} ${this.made}`, color);
    sheet.handles = handles;
    if (kind === 'Layer') this.pushLayer(sheet);
    else this.pushOverlay(sheet);
  }

  private remove(sheet: Sheet): void {
    if (this.layers.isOverlay(sheet)) this.popOverlay(sheet);
    else this.popLayer(sheet);
  }

  private listControls(): Control[] {
    const sheets = sheetsOf(this).reverse();
    const hasRoom = sheets.length < MAX_SHEETS;
    return [
      button('Push a layer', () => this.add('Layer'), hasRoom),
      button('Push an overlay', () => this.add('Overlay'), hasRoom),
      ...sheets.map((sheet) =>
        row(
          sheet.name,
          checkbox('handles', sheet.handles, (on) => (sheet.handles = on)),
          checkbox('modal', sheet.modal, (on) => (sheet.modal = on)),
          button('Pop', () => this.remove(sheet)),
        ),
      ),
    ];
  }
}
