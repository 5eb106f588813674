import {
  type Control,
  controlOf,
  Dialog,
  type EngineEvent,
  GamepadListener,
  KeyboardListener,
  MENU_PRIORITY,
  type SceneEvent,
} from 'hazel-web';

/** Closes with the next key or pad control that is pressed. */
export class RebindDialog extends Dialog<Control | undefined> {
  constructor(action: string) {
    super({
      title: action,
      message: 'Press a key or a gamepad button.',
      choices: [{ text: 'Cancel', value: undefined }],
    });
    const capture = (event: EngineEvent): boolean => {
      const control = controlOf(event);
      if (control) this.close(control === 'Escape' ? undefined : control);
      return control !== undefined;
    };
    // Ahead of focus, which would take the arrows, Enter and the south button for itself.
    const hear = (_: unknown, event: SceneEvent): void => {
      if (capture(event.source)) event.stopPropagation();
    };
    this.addListener(new KeyboardListener({ onPressed: hear }), MENU_PRIORITY - 1);
    this.addListener(new GamepadListener({ onPressed: hear }), MENU_PRIORITY - 1);
  }
}
