// A small game for the tests of hazel-web/dev. `code` stands for its source, which a test edits between reloads.
import * as hz from 'hazel-web';

export class PlaceGame extends hz.Application {
  heard = [];
  draws = 0;

  constructor(window, code = {}) {
    super(window);
    if (code.throwsAtStart) throw new Error('no start');
    hz.enableGamepads(window);
    this.saves = new hz.SaveStore(this, 'place');
    const manifest = Object.fromEntries((code.assets ?? ['a', 'b']).map((name) => [name, hz.textAsset(`${name}.txt`)]));
    const start = (assets) => (this.field = this.pushLayer(new Field(assets, code)));
    this.pushLayer(
      code.assets?.length === 0 ? (this.field = new Field({}, code)) : new hz.LoadingLayer(manifest, start),
    );
  }

  onEvent(event) {
    this.heard.push(event.type);
    super.onEvent(event);
  }
}

const tone = (seconds) => new hz.Sound({ channels: [new Float32Array(8000 * seconds)], sampleRate: 8000 });

class Field extends hz.SceneLayer {
  constructor(assets, code) {
    super({ name: 'Field' });
    Object.assign(this, { assets, code });
    this.hero = this.root.addChild(
      new hz.ColorNode(code.color ?? 0xff0000, { name: 'hero', x: 20, y: 150, width: 40, height: 40 }),
    );
  }

  onAttach() {
    this.app.settings = new hz.SettingsStore(this.app, 'place', { count: 0 });
    if (this.code.loadsMore) hz.loaderOf(this.app).load({ more: hz.textAsset('c.txt') });
    if (this.code.hasCollider) this.collider = hz.addCollider(this.hero, { shape: hz.circleShape(20) });
    if (this.code.loadsSave) void this.app.saves.load('slot').then((data) => (this.loaded = data));
  }

  onEvent(event) {
    if (!(event instanceof hz.KeyPressedEvent)) return;
    const { app } = this;
    const actions = {
      KeyS() {
        app.settings.set('count', app.settings.get('count') + 1);
        void app.saves.save('slot', app.settings.get('count')).then(() => (app.isSaved = true));
      },
      KeyP: () => (this.menu = this.menu ? app.popOverlay(this.menu) : app.pushOverlay(new hz.Layer({ name: 'Menu' }))),
      KeyB: () => hz.audioOf(app).play(tone(0.05)),
      KeyM: () => hz.audioOf(app).playMusic(tone(60)),
      KeyR: () => location.reload(),
      KeyL: () => setTimeout(() => location.reload(), 200),
      KeyF: () => app.window.setFullscreen(true),
      KeyD: () =>
        hz
          .loaderOf(app)
          .load({ late: hz.textAsset('c.txt?late') })
          .then(() => (this.lateFrame = app.frameCount)),
      KeyQ: () => app.close(),
      KeyT() {
        throw new Error('<b>bad key</b>');
      },
      KeyV: () => hz.recordedValue(app, 'big', () => 'x'.repeat(10_000_001)),
    };
    actions[event.code]?.();
  }

  /** Notes how many frames pass during a long chain of promises. */
  async #noteLag() {
    const { frameCount } = this.app;
    for (let count = 0; count < 100; count++) await Promise.resolve();
    (this.lags ??= []).push(this.app.frameCount - frameCount);
  }

  onUpdate() {
    void this.#noteLag();
    if (this.app.frameCount === this.code.throwsAt) throw new Error('a bad rule');
    if (this.app.frameCount === this.code.closesAt) this.app.close();
    if (this.input.isDown('ArrowRight')) this.hero.x += this.code.speed ?? 1;
  }

  onRender() {
    this.app.draws++;
    if (this.code.throwsInRender) throw new Error('a bad shader');
  }
}
