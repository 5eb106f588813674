import {
  Application,
  CanvasWindow,
  EventDispatcher,
  Layer,
  PointerPressedEvent,
  Rect,
  Renderer2D,
  Texture,
} from 'hazel-web';

const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width: 800, height: 600 }));
const image = Object.assign(new Image(), { src: SPRITE });
await image.decode();
const texture = new Texture(image);

class Game extends Layer {
  onEvent(event) {
    new EventDispatcher(event).dispatch(PointerPressedEvent, (press) => {
      window.clicked = new Rect(368, 268, 64, 64).containsPoint(press);
    });
  }

  onRender(gl) {
    const renderer = Renderer2D.for(gl);
    renderer.beginScene();
    renderer.drawTexture(texture, 400, 300);
    renderer.endScene();
  }
}

const app = new Application(new CanvasWindow(canvas));
app.pushLayer(new Game());
app.run();
