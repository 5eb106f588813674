import {
  Application,
  audioOf,
  CanvasWindow,
  clamp,
  cos,
  directions,
  enableGamepads,
  InputMap,
  type Loaded,
  LoadingLayer,
  pin,
  playAt,
  Renderer2D,
  SceneLayer,
  ScreenStick,
  SoundEmitter,
  Sprite,
  sin,
  soundAsset,
  streamedSoundAsset,
  type Voice,
} from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { art } from './art.js';

const manifest = {
  fire: soundAsset('fire.wav'),
  bee: soundAsset('bee.wav'),
  frog: soundAsset('frog.wav'),
  music: streamedSoundAsset('music.wav'),
};

class Clearing extends SceneLayer {
  private readonly controls = new InputMap(this, { move: directions('wasd', 'arrows', 'leftStick', 'Screen:move') });
  private readonly fire = new Sprite(art.fire, { x: -260, y: 90 });
  private readonly pond = new Sprite(art.pond, { x: 280, y: -130 });
  private readonly bee = new Sprite(art.bee);
  private readonly walker = new Sprite(art.walker);
  private croak: Voice | undefined;

  constructor(sounds: Loaded<typeof manifest>) {
    super();
    for (let tuft = 0; tuft < 240; tuft++)
      this.root.addChild(new Sprite(art.tuft, { x: 1200 * sin(tuft * 12.9), y: 900 * sin(tuft * 7.3) }));
    for (const node of [this.pond, this.fire, this.walker, this.bee]) this.root.addChild(node);
    this.camera.follow(this.walker);

    this.fire.addComponent(new SoundEmitter(sounds.fire, { minDistance: 60, maxDistance: 600 }));
    this.bee.addComponent(new SoundEmitter(sounds.bee, { minDistance: 20, maxDistance: 350 }));
    this.pond.schedule(() => (this.croak = playAt(this.pond, sounds.frog)), 1.3);
  }

  override onUpdate(dt: number): void {
    const { walker, bee } = this;
    const move = this.controls.vector('move');
    walker.x = clamp(walker.x + move.x * 240 * dt, -800, 800);
    walker.y = clamp(walker.y + move.y * 240 * dt, -600, 600);
    bee.x = 260 * cos(this.app.time * 0.7);
    bee.y = 140 + 70 * sin(this.app.time * 1.4);
  }

  /** Rings each sound, more boldly the better it is heard. */
  override onRender(gl: WebGL2RenderingContext): void {
    const renderer = Renderer2D.for(gl);
    renderer.beginScene(this.camera);
    for (const node of [this.fire, this.bee, this.pond]) {
      const voice = node.getComponent(SoundEmitter)?.voice ?? (node === this.pond ? this.croak : undefined);
      if (voice?.isPlaying)
        renderer.drawRing(node.x, node.y, node.width * 0.6 + 16, 1 + 9 * voice.gain, palette.mint, 0.6);
    }
    renderer.endScene();
  }
}

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
enableGamepads(app.window);
app.clearColor = 0x14251f;

function begin(sounds: Loaded<typeof manifest>): void {
  audioOf(app).playMusic(sounds.music, { volume: 0.5, fade: 2 });
  app.pushLayer(new Clearing(sounds));
  app.pushOverlay(new SceneLayer()).root.addChild(pin(new ScreenStick('Screen:move'), { left: 24, bottom: 24 }));
}

app.pushLayer(new LoadingLayer(manifest, begin, { base: 'sandbox/examples/night-sounds/assets/' }));
app.run();
