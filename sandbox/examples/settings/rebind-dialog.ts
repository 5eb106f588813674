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

/** A dialog that closes with the next key or gamepad control that is pressed. */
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
    // The listeners run before focus navigation, which would consume the arrows, Enter and the south button.
    const onPressed = (_: unknown, event: SceneEvent): void => {
      if (capture(event.source)) event.stopPropagation();
    };
    this.addListener(new KeyboardListener({ onPressed: onPressed }), MENU_PRIORITY - 1);
    this.addListener(new GamepadListener({ onPressed: onPressed }), MENU_PRIORITY - 1);
  }
}
