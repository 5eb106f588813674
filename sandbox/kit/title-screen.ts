import {
  Button,
  Caption,
  ColorNode,
  Column,
  clamp,
  type EngineEvent,
  Label,
  Panel,
  pin,
  Row,
  SceneLayer,
  SceneNode,
  safeAreaOf,
  setSemantics,
  setTheme,
  WindowResizeEvent,
} from 'hazel-web';
import type { Device } from './device.js';
import { font } from './font.js';
import { zoomToShow } from './framing.js';
import { gameTheme, interfaceScale } from './interface-size.js';
import { palette } from './palette.js';
import { type Settings, soundSwitch } from './settings.js';

/** What a title screen says. */
export interface Cover {
  readonly title: string;
  readonly goal: string;
  /** How to play. `desktop` names both the keys and the mouse. */
  readonly help: Readonly<Record<'touch' | 'desktop' | 'gamepad', string>>;
}

/** The widest that the help gets, and the room that the panel and its margins need beside it. */
const [HELP_WIDTH, HELP_MARGINS] = [440, 64];
/** The page has a button at the top centre. */
const TOP_MARGIN = 36;

/** The title screen is modal, so the round behind it gets no input. The round keeps running as a backdrop. */
export class TitleScreen extends SceneLayer {
  private readonly heading: Label;
  private readonly help = new Caption('');
  private readonly panel: Panel;
  private isLeaving = false;

  constructor(
    private readonly cover: Cover,
    private readonly game: { readonly settings: Settings; readonly device: Device },
    private readonly onPlay: () => void,
  ) {
    super({ name: 'Title', modal: true });
    const { settings } = game;
    setTheme(this.root, gameTheme());
    const outline = { width: 5, color: palette.night };
    this.heading = new Label(cover.title, { font, fontSize: 68, color: palette.amber, outline });
    setSemantics(this.heading, { role: 'heading', name: cover.title });
    const best = new Caption(`Best score: ${settings.get('best')}`, { visible: settings.get('best') > 0 });
    best.tint = palette.amber;
    const play = new Button('Play', { primary: true, autoFocus: true, width: 96, onClick: () => this.play() });
    const choices = new Row([play, soundSwitch(settings)], { justify: 'center', gap: 14 });
    this.panel = new Panel([this.help, best, choices], { gap: 14 });

    const shade = new ColorNode(palette.night, { opacity: 0.25 });
    this.root.addChild(pin(shade, { left: 0, right: 0, top: 0, bottom: 0, area: 'view' }));
    const parts = [new SceneNode({ height: TOP_MARGIN }), this.heading, new Row([this.panel], { justify: 'center' })];
    this.root.addChild(pin(new Column(parts)));
  }

  override onAttach(): void {
    this.fit();
  }

  override onEvent(event: EngineEvent): void {
    if (event instanceof WindowResizeEvent) this.fit();
  }

  override onUpdate(): void {
    this.showHelp();
  }

  private showHelp(): void {
    const { device } = this.game;
    const { goal, help } = this.cover;
    this.help.text = `${goal}\n${help[device === 'touch' || device === 'gamepad' ? device : 'desktop']}`;
  }

  private fit(): void {
    const { camera, cover, heading, help, panel } = this;
    camera.zoom = interfaceScale(this.app.window);
    const safe = safeAreaOf(this.app);
    const [width, height] = [safe.width / camera.zoom, safe.height / camera.zoom];
    help.width = clamp(width - HELP_MARGINS, 160, HELP_WIDTH);
    // The help has room for its longest text, so that Play does not move from under a finger as the device changes.
    const style = { font, fontSize: gameTheme().fontSize, wrapWidth: help.width };
    help.height = Math.max(...Object.values(cover.help).map((how) => new Label(`${cover.goal}\n${how}`, style).height));
    this.showHelp();
    const room = { width: width - 32, height: height - TOP_MARGIN - panel.height - 32 };
    heading.scaleX = heading.scaleY = clamp(zoomToShow(heading, room), 0.35, 1);
  }

  private play(): void {
    if (this.isLeaving) return; // A finger and a key can lift together.
    this.isLeaving = true;
    this.app.popOverlay(this);
    this.onPlay();
  }
}
