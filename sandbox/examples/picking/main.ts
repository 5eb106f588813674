import {
  Application,
  CanvasWindow,
  drawText3D,
  type EngineEvent,
  Layer,
  Matrix4,
  OrbitController,
  PerspectiveCamera,
  Picker,
  PointerReleasedEvent,
  Renderer3D,
} from 'hazel-web';
import { font } from '../../kit/font.js';
import { cards } from './cards.js';
import { drawFloor, drawSky } from './stage.js';

const [WIDTH, HEIGHT, RADIUS] = [1.4, 2.1, 3.5];
const window = new CanvasWindow('#game', { designSize: { width: 800, height: 600 } });

class Gallery extends Layer {
  readonly camera = new PerspectiveCamera(window);
  readonly orbit = new OrbitController(this.camera, this, {
    damping: 0.08,
    minDistance: 6,
    maxDistance: 24,
    minPitch: 0.05,
  });
  readonly picker = new Picker(this);
  hovered: number | undefined;
  selected: number | undefined = 1;
  private readonly card = new Matrix4();
  private readonly part = new Matrix4();

  override onAttach(): void {
    this.camera.target = [0, 0.75, 0];
    Object.assign(this.orbit, { yaw: 0.6, pitch: 0.36, distance: 10.4 });
  }

  override onEvent(event: EngineEvent): void {
    if (event instanceof PointerReleasedEvent && !this.orbit.hasDragged) this.selected = this.picker.idAt(event);
    this.orbit.onEvent(event);
  }

  override onUpdate(dt: number): void {
    this.orbit.onUpdate(dt);
    const { mouse } = this.input;
    this.hovered = mouse && this.picker.idAt(mouse);
    window.cursor = this.hovered === undefined ? 'grab' : 'pointer';
    for (const [id, card] of cards.entries())
      card.lift += (Number(id === this.selected) - card.lift) * Math.min(1, 8 * dt);
  }

  override onRender(gl: WebGL2RenderingContext): void {
    const renderer = Renderer3D.for(gl);
    renderer.beginScene(this.camera, this.picker);
    drawFloor(renderer);
    for (const id of cards.keys()) this.drawFloorUnder(renderer, id);
    renderer.flush(); // The glassy floor lies behind all that follows, so it need not be sorted with it.
    for (const id of cards.keys()) this.drawCard(renderer, id);
    drawSky(renderer, this.camera, this.app.time);
    renderer.endScene();
  }

  /** Returns a transform to a card's middle, or with a `side` of -1 to the middle of its reflection. */
  private placeCard(id: number, side: number): Matrix4 {
    const { angle, lift } = cards[id];
    const height = 0.12 + HEIGHT / 2 + 0.35 * lift + 0.04 * Math.sin(1.3 * this.app.time + 2 * id);
    return this.card
      .identity()
      .rotateY(angle)
      .translate(0, side * height, RADIUS)
      .scale(1, side);
  }

  private drawCard(renderer: Renderer3D, id: number): void {
    const { name, color, picture, lift } = cards[id];
    const card = this.placeCard(id, 1);
    const isLit = id === this.hovered || id === this.selected;
    renderer.drawTexture(picture, this.part.copy(card).scale(WIDTH, HEIGHT), { id, tint: isLit ? 0xffffff : 0xdcdfec });
    const title = this.part.copy(card).translate(0, -0.8, 0.02);
    drawText3D(renderer, name.toUpperCase(), title, { id, font, fontSize: 0.16, letterSpacing: 0.03 });
    if (isLit) renderer.drawRect(this.part.copy(card).scale(WIDTH + 0.16, HEIGHT + 0.16), 1.5 + lift, color, { id });
  }

  private drawFloorUnder(renderer: Renderer3D, id: number): void {
    const { angle, color, reflection, lift } = cards[id];
    renderer.drawTexture(reflection, this.placeCard(id, -1).scale(WIDTH, HEIGHT), { opacity: 0.9 });
    const floor = this.card
      .identity()
      .rotateY(angle)
      .translate(0, 0, RADIUS)
      .rotateX(-Math.PI / 2);
    const glow = { fade: 0.5, opacity: 0.16 + 0.4 * lift, blendMode: 'add' } as const;
    renderer.drawCircle(this.part.copy(floor).scale(2.6), color, glow);
    const label = this.part.copy(floor).translate(0, -0.45, 0);
    drawText3D(renderer, `id ${id}`, label, { font, fontSize: 0.36, color, opacity: 0.25 + 0.75 * lift });
    renderer.drawRing(floor.scale(1 + 0.9 * lift), 0.018, color, { opacity: lift });
  }
}

export const app = new Application(window);
app.clearColor = 0x0b0d1a;
app.pushLayer(new Gallery());
app.run();
