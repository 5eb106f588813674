import {
  CanvasWindow,
  drawText,
  type EngineEvent,
  EventDispatcher,
  isReplaying,
  Layer,
  PointerPressedEvent,
  Rect,
  Renderer2D,
} from 'hazel-web';
import { AppWithControls, button } from '../../kit/controls.js';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';
import { Cube } from './cube.js';

/** This layer handles a press on its button, so that press never starts a drag of the cube. */
class PauseButton extends Layer {
  readonly area = new Rect(16, 16, 120, 44);

  override onEvent(event: EngineEvent): void {
    new EventDispatcher(event).dispatch(PointerPressedEvent, (press) => {
      if (!this.area.containsPoint(press)) return false;
      this.pausesBelow = !this.pausesBelow;
      return true;
    });
  }

  override onRender(gl: WebGL2RenderingContext): void {
    const { center, width, height } = this.area;
    const renderer = Renderer2D.for(gl);
    renderer.beginScene();
    renderer.drawRect(center.x, center.y, width, height, palette.slate, { cornerRadius: 10 });
    drawText(renderer, this.pausesBelow ? 'Resume' : 'Pause', center.x, center.y, { font, fontSize: 18 });
    renderer.endScene();
  }
}

const window = new CanvasWindow('#game', { antialias: true });
export const app = new AppWithControls(window);
app.clearColor = palette.night;
app.pushLayer(new Cube());
app.pushOverlay(new PauseButton());
app.run();

app.controls = () => [
  button('Lose the context for a second', () => {
    // A recording holds the events that the loss causes, so a replay needs no real loss.
    if (isReplaying(app)) return;
    const extension = window.gl.getExtension('WEBGL_lose_context');
    extension?.loseContext();
    setTimeout(() => extension?.restoreContext(), 1000);
  }),
];
