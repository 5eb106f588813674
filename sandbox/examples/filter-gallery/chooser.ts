import {
  Button,
  Caption,
  ClipNode,
  Label,
  Panel,
  pin,
  SceneLayer,
  SceneNode,
  Slider,
  Sprite,
  setTheme,
  type Vector2,
} from 'hazel-web';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';
import { art } from './art.js';
import { type Exhibit, exhibits } from './exhibits.js';
import { createScenery } from './scenery.js';

const PREVIEW_ZOOM = 0.28;

const centreOf = (index: number): Vector2 => ({ x: 61 + 113 * (index % 7), y: 148 - 96 * Math.floor(index / 7) });

/** A button for each exhibit, and sliders for the chosen one. */
export class Chooser extends SceneLayer {
  private readonly buttons: Button[];
  private panel: Panel | undefined;

  constructor(onChoose: (exhibit: Exhibit) => void, onPause: () => void) {
    super();
    setTheme(this.root, {
      font,
      fontSize: 15,
      controlHeight: 34,
      cornerRadius: 10,
      spacing: 4,
      accent: 0x7a5ce0,
      accentText: palette.snow,
    });
    this.buttons = exhibits.map((exhibit, index) => {
      const options = { ...centreOf(index), width: 106, height: 89, accessibleName: exhibit.name };
      const button = this.root.addChild(new Button('', { ...options, onClick: () => onChoose(exhibit) }));
      this.root.addChild(new Label(exhibit.name, { font, fontSize: 12, x: options.x, y: options.y - 32 }));
      return button;
    });
    this.root.addChild(pin(new Button('Pause', { onClick: onPause }), { left: 12, top: 12 }));
  }

  show(exhibit: Exhibit): void {
    const { name, place, filters, values, ranges } = exhibit;
    for (const [index, button] of this.buttons.entries()) button.primary = exhibits[index] === exhibit;
    const sliders = Object.entries(ranges).map(
      ([key, [min, max]]) =>
        new Slider(key, { min, max, value: values[key], onChange: (value) => (values[key] = value) }),
    );
    const caption = new Caption(filters.length > 0 ? `${name}, on the ${place}` : 'Tap the fox to hit it');
    this.panel?.removeFromParent();
    this.panel = this.root.addChild(
      pin(new Panel([caption, ...sliders], { width: 250, padding: 12, opacity: 0.92 }), { right: 12, top: 12 }),
    );
  }
}

/** A small picture over each button. The camera's zoom shrinks the filters' lengths too, so these share the stage's filters. */
export class Previews extends SceneLayer {
  readonly foxes = new Map<Exhibit, Sprite>();

  constructor() {
    super();
    Object.assign(this.camera, { x: 400 / PREVIEW_ZOOM, y: 300 / PREVIEW_ZOOM, zoom: PREVIEW_ZOOM });
    for (const [index, exhibit] of exhibits.entries()) {
      const { x, y } = centreOf(index);
      const corner = { x: (x - 49) / PREVIEW_ZOOM, y: (y - 20.5) / PREVIEW_ZOOM };
      const frame = this.root.addChild(new ClipNode({ ...corner, width: 350, height: 218, anchorX: 0, anchorY: 0 }));
      const picture = frame.addChild(new SceneNode({ filters: exhibit.filters }));
      const isWhole = exhibit.place === 'view';
      if (isWhole) Object.assign(picture.addChild(createScenery()), { x: -40, scaleX: 0.545, scaleY: 0.545 });
      const pose = isWhole
        ? { x: 105, y: 82, scaleX: 0.65, scaleY: 0.65 }
        : { x: 180, y: 106, scaleX: 0.88, scaleY: 0.88 };
      this.foxes.set(exhibit, picture.addChild(new Sprite(art.fox, pose)));
    }
  }
}
