import {
  Application,
  BlurFilter,
  CanvasWindow,
  Dialog,
  delay,
  flash,
  Rect,
  repeatForever,
  SceneLayer,
  Sprite,
  sequence,
  setBackdropFilters,
  setTheme,
  TouchOneByOneListener,
} from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { theme } from '../../kit/theme.js';
import { art } from './art.js';
import { Chooser, Previews } from './chooser.js';
import { type Exhibit, exhibits, hitFlash, hologram, water } from './exhibits.js';
import { createScenery } from './scenery.js';

class Stage extends SceneLayer {
  readonly fox = new Sprite(art.fox, { x: 270, y: 38, anchorY: 0 });

  constructor() {
    super();
    const { fox } = this;
    this.views[0].viewport = new Rect(0, 200, 800, 400);
    Object.assign(this.camera, { x: 400, y: 200 });
    this.root.addChild(createScenery());
    this.root.addChild(fox);
    fox.addListener(new TouchOneByOneListener({ hitTest: true, onBegan: () => (this.hitFox(), true) }));
  }

  override onUpdate(dt: number): void {
    hologram.uniforms.u_time += dt;
    water.offsetY += 30 * dt;
    this.fox.scaleY = 1 + 0.012 * Math.sin(2 * hologram.uniforms.u_time);
  }

  show({ place, filters }: Exhibit): void {
    this.fox.filters = place === 'fox' ? filters : [];
    this.views[0].filters = place === 'view' ? filters : [];
  }

  /** A flash needs no filter, and stays inside the sprites' batch. */
  hitFox(): void {
    this.fox.runAction(flash(0.35));
  }
}

function choose(exhibit: Exhibit): void {
  stage.show(exhibit);
  chooser.show(exhibit);
  if (exhibit === hitFlash) stage.hitFox();
}

function pause(): void {
  const menu = new Dialog({
    title: 'Paused',
    message: 'Every layer below is blurred.',
    choices: ['Resume'],
    pausesBelow: true,
  });
  setTheme(menu.root, theme);
  setBackdropFilters(menu, [new BlurFilter({ radius: 10 })]);
  app.pushOverlay(menu);
}

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = palette.night;
const stage = app.pushLayer(new Stage());
const chooser = app.pushLayer(new Chooser(choose, pause));
app
  .pushLayer(new Previews())
  .foxes.get(hitFlash)
  ?.runAction(repeatForever(sequence(flash(0.5), delay(0.8))));
choose(exhibits[0]);
app.run();
