import { Dialog, type EngineEvent, findByRole, focusNode, InputMap, setTheme, WindowResizeEvent } from 'hazel-web';
import { gameTheme, interfaceScale } from './interface-size.js';
import type { Round } from './round.js';
import { type Settings, soundSwitch } from './settings.js';

/** A dialog whose size suits the screen. */
class GameDialog<Result> extends Dialog<Result> {
  override onAttach(): void {
    this.fit();
  }

  override onEvent(event: EngineEvent): void {
    if (event instanceof WindowResizeEvent) this.fit();
  }

  private fit(): void {
    setTheme(this.root, gameTheme(interfaceScale(this.app.window)));
  }
}

export class PauseScreen extends GameDialog<'resume' | 'quit'> {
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
  }

  /** Focuses Resume, because a dialog would otherwise focus its content first. */
  override onAttach(): void {
    super.onAttach();
    focusNode(findByRole(this.app, 'button', 'Resume'));
  }

  override onUpdate(): void {
    if (this.controls.wasPressed('resume')) this.close();
  }
}

export class GameOverScreen extends GameDialog<'again' | 'quit'> {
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
  }
}
