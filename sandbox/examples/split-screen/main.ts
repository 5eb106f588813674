import {
  Application,
  CanvasWindow,
  clamp,
  directions,
  distance,
  InputMap,
  MouseListener,
  Rect,
  SceneLayer,
  SceneNode,
  type SceneView,
  TouchOneByOneListener,
  type Vector2,
} from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { Boat } from './boat.js';
import { Scoreboard } from './scoreboard.js';
import { createStar, createWaves, findOpenWater, ISLANDS, Island, SEA, SEA_COLOR } from './sea.js';

const MINIMAP = new Rect(288, 16, 224, 168);
const STARS = 12;

/** One scene with three views: a half of the window for each boat, and a minimap of the whole sea. */
class Regatta extends SceneLayer {
  readonly boats = [new Boat('Amber', palette.amber, 335, 525), new Boat('Coral', palette.coral, 935, 545)];
  readonly stars = new SceneNode();
  private readonly controls = new InputMap(this, { one: directions('wasd'), two: directions('arrows') });

  constructor() {
    super();
    const { root, boats } = this;
    const waves = root.addChild(createWaves());
    for (const island of ISLANDS) root.addChild(new Island(island));
    for (const node of [this.stars, ...boats]) root.addChild(node);

    const halves = [this.views[0], this.addView()];
    for (const [index, view] of halves.entries()) {
      view.viewport = new Rect(400 * index, 0, 400, 600);
      view.background = SEA_COLOR;
      view.exclude = boats.map(({ marker }) => marker);
      view.camera.bounds = SEA;
      view.camera.follow(boats[index], { lag: 0.25 });
      Object.assign(view.camera, { x: boats[index].x, y: boats[index].y, zoom: 0.8 });
    }
    const details = [waves, ...boats.map(({ nameTag }) => nameTag)];
    const minimap = this.addView({ viewport: MINIMAP, background: 0x0f4a6b, exclude: details });
    Object.assign(minimap.camera, { ...SEA.center, zoom: MINIMAP.width / SEA.width });

    // A touch keeps the view that it began in, so a finger steers its own boat even across the divider.
    const boatOf = (view: SceneView): Boat | undefined => boats[this.views.indexOf(view)];
    this.addListener(
      new TouchOneByOneListener({
        onBegan: ({ view, world }) => {
          if (view === minimap) this.dropStar(world);
          else boatOf(view)?.sailTo(world);
          return true;
        },
        onMoved: ({ view, world }) => boatOf(view)?.sailTo(world),
      }),
      1,
    );
    this.addListener(
      new MouseListener({
        onScrolled({ deltaY }, { view }) {
          if (view !== minimap) view.camera.zoom = clamp(view.camera.zoom * (1 - deltaY / 1000), 0.5, 3);
        },
      }),
      1,
    );
  }

  override onUpdate(dt: number): void {
    this.boats[0].sail(this.controls.vector('one'), dt);
    this.boats[1].sail(this.controls.vector('two'), dt);
    for (const star of this.stars.children) {
      const boat = this.boats.find((each) => distance(each, star) < 50);
      if (!boat) continue;
      boat.score++;
      star.removeFromParent();
    }
    if (this.stars.children.length < STARS)
      this.dropStar(findOpenWater(this.app.random, [...this.boats, ...this.stars.children]));
  }

  private dropStar(point: Readonly<Vector2>): void {
    this.stars.addChild(createStar(point));
  }
}

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
const { boats } = app.pushLayer(new Regatta());
// What covers several views belongs in a layer of its own.
app.pushOverlay(new Scoreboard(boats, MINIMAP));
app.run();
