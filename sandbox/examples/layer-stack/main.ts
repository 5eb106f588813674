import { Application, type AppWindow, CanvasWindow } from 'hazel-web';
import { button, checkbox, row, showControls } from '../../kit/controls.js';
import { brightColors, palette } from '../../kit/palette.js';
import { Sheet } from './sheet.js';

const MAX_SHEETS = 6;

class StackViewer extends Application {
  private made = 0;

  constructor(window: AppWindow) {
    super(window);
    this.clearColor = palette.night;
    this.add('Layer');
    this.add('Layer', true);
    this.add('Overlay');
  }

  private add(kind: 'Layer' | 'Overlay', handles = false): void {
    if (this.layers.length === MAX_SHEETS) return;
    const color = brightColors[this.made++ % brightColors.length];
    const sheet = new Sheet(`${kind} ${this.made}`, color);
    sheet.handles = handles;
    if (kind === 'Layer') this.pushLayer(sheet);
    else this.pushOverlay(sheet);
    this.listSheets();
  }

  private remove(sheet: Sheet): void {
    if (this.layers.isOverlay(sheet)) this.popOverlay(sheet);
    else this.popLayer(sheet);
    this.listSheets();
  }

  private listSheets(): void {
    const sheets = [...this.layers].filter((layer) => layer instanceof Sheet).reverse();
    showControls(
      button('Push a layer', () => this.add('Layer')),
      button('Push an overlay', () => this.add('Overlay')),
      ...sheets.map((sheet) =>
        row(
          sheet.name,
          checkbox('handles', sheet.handles, (on) => (sheet.handles = on)),
          checkbox('modal', sheet.modal, (on) => (sheet.modal = on)),
          button('Pop', () => this.remove(sheet)),
        ),
      ),
    );
  }
}

export const app = new StackViewer(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.run();
