import {
  Application,
  type AppWindow,
  type EngineEvent,
  EventDispatcher,
  Layer,
  PointerPressedEvent,
  Renderer2D,
} from 'hazel-web';

export class Paddle extends Layer {
  x = 200;

  override onEvent(event: EngineEvent): void {
    new EventDispatcher(event).dispatch(PointerPressedEvent, (press) => {
      this.x = press.x;
      return true;
    });
  }

  override onUpdate(dt: number): void {
    if (this.input.isDown('ArrowRight')) this.x += 300 * dt;
  }

  override onRender(gl: WebGL2RenderingContext): void {
    const renderer = Renderer2D.for(gl);
    renderer.beginScene();
    renderer.drawQuad(this.x, 40, 96, 16, 0xffb454);
    renderer.endScene();
  }
}

export class Sandbox extends Application {
  constructor(window: AppWindow) {
    super(window);
    this.pushLayer(new Paddle());
  }
}
