import {
  Application,
  type AppWindow,
  CanvasWindow,
  clamp,
  type EngineEvent,
  EventDispatcher,
  Layer,
  PointerPressedEvent,
  Renderer2D,
} from 'hazel-web';

class Paddle extends Layer {
  x = 200;

  override onEvent(event: EngineEvent): void {
    new EventDispatcher(event).dispatch(PointerPressedEvent, (press) => {
      this.x = press.x;
      return true; // Handled: the layers below never learn of this press.
    });
  }

  override onUpdate(dt: number): void {
    if (this.input.isDown('ArrowLeft')) this.x -= 300 * dt;
    if (this.input.isDown('ArrowRight')) this.x += 300 * dt;
    this.x = clamp(this.x, 48, this.app.window.width - 48);
  }

  override onRender(gl: WebGL2RenderingContext): void {
    const bounce = Math.abs(Math.sin(this.app.time * 3));
    const renderer = Renderer2D.for(gl);
    renderer.beginScene();
    renderer.drawQuad(this.x, 40, 96, 16, 0xffb454);
    renderer.drawCircle(this.x, 60 + 160 * bounce, 12, 0x59c2ff);
    renderer.endScene();
  }
}

class Sandbox extends Application {
  constructor(window: AppWindow) {
    super(window);
    this.clearColor = 0x11151f;
    this.pushLayer(new Paddle());
  }
}

export const app = new Sandbox(new CanvasWindow('#game'));
app.run();
