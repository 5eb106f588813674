import {
  Application,
  CanvasWindow,
  type EngineEvent,
  EventDispatcher,
  Framebuffer,
  Layer,
  PointerPressedEvent,
  Renderer2D,
  Shader,
  VertexArray,
  VertexBuffer,
} from 'hazel-web';
import { brightColors, palette } from '../../kit/palette.js';
import source from './ripple.glsl';

/** Seconds before the ripple starts again by itself. */
const RIPPLE_PERIOD = 4;

class Pond extends Layer {
  private readonly scene = new Framebuffer({ width: 1, height: 1 });
  private readonly ripple = new Shader({ name: 'ripple', source });
  /** One triangle, big enough to cover the view. */
  private readonly screen = new VertexArray(new VertexBuffer([0, 0, 2, 0, 0, 2], { a_corner: 'vec2' }));
  private center = [0.5, 0.5];
  private age = 0.6;

  override onEvent(event: EngineEvent): void {
    new EventDispatcher(event).dispatch(PointerPressedEvent, ({ x, y }) => {
      this.center = [x / this.app.window.width, y / this.app.window.height];
      this.age = 0;
      return true;
    });
  }

  override onUpdate(dt: number): void {
    this.age = (this.age + dt) % RIPPLE_PERIOD;
  }

  override onRender(gl: WebGL2RenderingContext): void {
    const { width, height } = this.app.window;
    this.scene.resize(gl.drawingBufferWidth, gl.drawingBufferHeight);
    this.scene.bind(gl, palette.night);
    this.drawTiles(Renderer2D.for(gl), width / 12);
    this.scene.unbind(gl);

    this.screen.draw(gl, this.ripple, {
      u_scene: this.scene.texture,
      u_center: this.center,
      u_age: this.age,
      u_aspect: width / height,
    });
  }

  private drawTiles(renderer: Renderer2D, size: number): void {
    renderer.beginScene();
    for (let row = 0; row < 9; row++) {
      for (let column = 0; column < 12; column++) {
        const color = brightColors[(row + column) % brightColors.length];
        const cornerRadius = size * (0.25 + 0.15 * Math.sin(this.app.time + row));
        renderer.drawRect((column + 0.5) * size, (row + 0.5) * size, size * 0.8, size * 0.8, color, { cornerRadius });
      }
    }
    renderer.endScene();
  }
}

export const app = new Application(new CanvasWindow('#game'));
app.pushLayer(new Pond());
app.run();
