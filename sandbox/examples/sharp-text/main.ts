import {
  Application,
  CameraController,
  CanvasWindow,
  cos,
  type DistanceFieldFont,
  distanceFieldFontAsset,
  type EngineEvent,
  exp,
  KeyPressedEvent,
  Label,
  type LabelOptions,
  LoadingLayer,
  MouseScrolledEvent,
  PointerPressedEvent,
  SceneLayer,
  sin,
} from 'hazel-web';
import { brightColors, palette } from '../../kit/palette.js';

const CENTER = { x: 400, y: 300 };
const MAX_ZOOM = 50;

/** The camera zooms in on the smallest line and out again, until you take over. */
class Poster extends SceneLayer {
  private readonly controller = new CameraController(this.camera, this);
  private isTouring = true;
  private time = 0;

  constructor(private readonly font: DistanceFieldFont) {
    super();
    Object.assign(this.controller, { minZoom: 0.2, maxZoom: MAX_ZOOM, turnSpeed: 1.5 });
    this.write('SHARP', 170, 150, {
      color: palette.amber,
      outline: { width: 7, color: 0x7a2e1d },
      shadow: { x: 6, y: -12, blur: 14 },
    });
    this.write('AT ANY ZOOM', 58, 52, { shadow: { blur: 12, color: palette.sky } });
    this.write('LOOK CLOSER!', 0, 5, { color: palette.night, outline: { width: 0.4, color: palette.lime } });
    [38, 26, 17, 11, 7].forEach((fontSize, row) => {
      const style = { color: brightColors[row + 1], outline: { width: fontSize / 16, color: palette.slate } };
      this.write('THE FIVE BOXING WIZARDS JUMP QUICKLY.', -220 + row * (58 - 4 * row), fontSize * 0.9, style);
    });
  }

  override onEvent(event: EngineEvent): void {
    if ([PointerPressedEvent, MouseScrolledEvent, KeyPressedEvent].some((kind) => event instanceof kind))
      this.isTouring = false;
    this.controller.onEvent(event);
  }

  override onUpdate(dt: number): void {
    const { camera, input } = this;
    this.controller.onUpdate(dt);
    const push = Number(input.isDown('KeyX')) - Number(input.isDown('KeyZ'));
    if (push !== 0) camera.zoom = Math.min(Math.max(camera.zoom * exp(2 * push * dt), 0.2), MAX_ZOOM);
    if (!this.isTouring) return;
    this.time += dt;
    const depth = 0.5 - 0.5 * cos(0.5 * this.time);
    camera.zoom = exp(3.2 * depth * depth);
    camera.rotation = 0.35 * depth * sin(0.8 * this.time);
  }

  /** @param y From the middle of the view. */
  private write(text: string, y: number, fontSize: number, style: LabelOptions): void {
    this.root.addChild(new Label(text, { x: CENTER.x, y: CENTER.y + y, font: this.font, fontSize, ...style }));
  }
}

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = 0x1b2236;
const manifest = { font: distanceFieldFontAsset('sandbox/examples/sharp-text/assets/facet.json') };
app.pushLayer(new LoadingLayer(manifest, ({ font }) => void app.pushLayer(new Poster(font))));
app.run();
