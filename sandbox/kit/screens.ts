import {
  Button,
  Caption,
  ColorNode,
  Column,
  Dialog,
  findByRole,
  focusNode,
  InputMap,
  Label,
  Panel,
  pin,
  Row,
  SceneLayer,
  type SettingsStore,
  setSemantics,
  setTheme,
  Toggle,
} from 'hazel-web';
import { font } from './font.js';
import { palette } from './palette.js';
import type { Round } from './round.js';
import { theme } from './theme.js';

export const DEFAULT_SETTINGS = { sound: true, best: 0 };
export type Settings = SettingsStore<typeof DEFAULT_SETTINGS>;

/** What a title screen says. */
export interface Cover {
  readonly title: string;
  /** The game's goal and its controls. */
  readonly help: string;
}

function soundSwitch(settings: Settings): Toggle {
  return new Toggle('Sound', { checked: settings.get('sound'), onChange: (isOn) => settings.set('sound', isOn) });
}

/** The title screen is modal, so the round behind it gets no input. The round keeps running as a backdrop. */
export class TitleScreen extends SceneLayer {
  private isLeaving = false;

  constructor(
    { title, help }: Cover,
    settings: Settings,
    private readonly onPlay: () => void,
  ) {
    super({ name: 'Title', modal: true });
    setTheme(this.root, theme);
    const outline = { width: 7, color: palette.night };
    const heading = new Label(title, { font, fontSize: 92, color: palette.amber, outline });
    setSemantics(heading, { role: 'heading', name: title });
    const best = new Caption(`Best score: ${settings.get('best')}`, { visible: settings.get('best') > 0 });
    best.tint = palette.amber;
    const play = new Button('Play', { primary: true, autoFocus: true, width: 240, onClick: () => this.play() });
    const choices = new Row([play, soundSwitch(settings)], { justify: 'center', gap: 40 });
    const panel = new Panel([new Caption(help, { wrapWidth: 620 }), best, choices], { gap: 22 });

    const shade = new ColorNode(palette.night, { opacity: 0.25 });
    this.root.addChild(pin(shade, { left: 0, right: 0, top: 0, bottom: 0, area: 'view' }));
    this.root.addChild(pin(new Column([heading, panel])));
  }

  private play(): void {
    if (this.isLeaving) return; // A finger and a key can lift together.
    this.isLeaving = true;
    this.app.popOverlay(this);
    this.onPlay();
  }
}

export class PauseScreen extends Dialog<'resume' | 'quit'> {
  /** Escape and the east button need no binding, because they dismiss any dialog. */
  private readonly controls = new InputMap(this, { resume: ['KeyP', 'PadStart'] });

  constructor(settings: Settings, { onResume, onQuit }: { onResume: () => void; onQuit: () => void }) {
    super({
      title: 'Paused',
      content: soundSwitch(settings),
      choices: [
        { text: 'Resume', value: 'resume', primary: true },
        { text: 'Quit', value: 'quit' },
      ],
      pausesBelow: true,
      onClose: (choice) => (choice === 'quit' ? onQuit() : onResume()),
    });
    setTheme(this.root, theme);
  }

  /** Focuses Resume, because a dialog would otherwise focus its content first. */
  override onAttach(): void {
    focusNode(findByRole(this.app, 'button', 'Resume'));
  }

  override onUpdate(): void {
    if (this.controls.wasPressed('resume')) this.close();
  }
}

export class GameOverScreen extends Dialog<'again' | 'quit'> {
  /** @param best The best score before this round. */
  constructor(
    { ending = '', score }: Round,
    best: number,
    { onAgain, onQuit }: { onAgain: () => void; onQuit: () => void },
  ) {
    super({
      title: ending,
      message: `Score: ${score}\n${score > best ? 'A new best!' : `Best: ${best}`}`,
      choices: [
        { text: 'Play again', value: 'again', primary: true },
        { text: 'Quit', value: 'quit' },
      ],
      dismissible: false,
      inputDelay: 0.5, // The player may still be tapping the fire key.
      pausesBelow: true,
      onClose(choice) {
        if (choice === 'again') onAgain();
        if (choice === 'quit') onQuit();
      },
    });
    setTheme(this.root, theme);
  }
}
