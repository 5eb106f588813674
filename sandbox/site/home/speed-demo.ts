import { Application, CanvasWindow, cos, Profiler, SceneLayer, Sprite, sin } from 'hazel-web';
import { painted, shape } from '../../kit/painting.js';
import { brightColors, palette } from '../../kit/palette.js';
import { byId } from '../dom.js';
import { autoplay } from './autoplay.js';

const VIEW = { width: 560, height: 350 };
const petal = painted(3, 2, (brush) => shape(brush, '#fff', 'M0 1 Q1.5 -1 3 1 Q1.5 3 0 1'));

/** Each sprite is a scene node, and each one moves and turns on every frame. */
class Galaxy extends SceneLayer {
  private readonly sprites: Sprite[] = [];

  constructor(private readonly count: number) {
    super();
  }

  override onAttach(): void {
    const { random } = this.app;
    for (let index = 0; index < this.count; index++) {
      const arm = index % 3;
      const radius = 12 + 300 * random.range(0, 1) * random.range(0.3, 1);
      const angle = (2 * Math.PI * arm) / 3 + radius / 45 + random.range(-1, 1) * random.range(0, 1);
      const place = { x: radius * cos(angle), y: radius * sin(angle), rotation: angle };
      const opacity = Math.min(0.9, 25_000 / this.count);
      this.sprites.push(this.root.addChild(new Sprite(petal, { ...place, tint: brightColors[arm], opacity })));
    }
    Object.assign(this.camera, { x: 0, y: 0 });
  }

  override onUpdate(dt: number): void {
    const [cosine, sine] = [cos(dt / 4), sin(dt / 4)];
    const { sprites } = this;
    for (let index = 0; index < sprites.length; index++) {
      const sprite = sprites[index];
      const { x, y } = sprite;
      sprite.x = x * cosine + y * sine;
      sprite.y = y * cosine - x * sine;
      sprite.rotation += 2 * dt;
    }
  }
}

export function startSpeedDemo(canvas: HTMLCanvasElement): void {
  const app = new Application(new CanvasWindow(canvas, { embedded: true, designSize: VIEW }));
  app.clearColor = palette.night;
  const buttons = [...byId('sprite-counts').querySelectorAll('button')];
  let galaxy: Galaxy | undefined;
  let profiler: Profiler | undefined;

  const choose = (chosen: HTMLButtonElement): void => {
    for (const button of buttons) button.ariaPressed = String(button === chosen);
    if (galaxy) app.popLayer(galaxy);
    galaxy = app.pushLayer(new Galaxy(Number(chosen.value)));
    profiler?.stop();
    profiler = new Profiler(app, { frames: 30 });
    byId('frame-time').textContent = '…';
  };
  for (const button of buttons) button.onclick = () => choose(button);
  choose(buttons.find(({ ariaPressed }) => ariaPressed === 'true') ?? buttons[0]);

  setInterval(() => {
    const seconds = (profiler?.spans ?? []).filter(({ kind }) => kind === 'frame').map(({ duration }) => duration);
    const median = seconds.toSorted((first, second) => first - second)[seconds.length >> 1];
    if (seconds.length > 2) byId('frame-time').textContent = `${(1000 * median).toFixed(1)} ms`;
  }, 500);
  autoplay(app, canvas);
}
