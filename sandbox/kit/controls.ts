import { Application, type ApplicationOptions, type AppWindow, type EngineEvent, HtmlActionEvent } from 'hazel-web';
import { type Control, ControlsView } from './controls-view.js';

export type { Control } from './controls-view.js';

/**
 * An app with HTML controls under its canvas. A control never calls the game. It sends an event through the window, as
 * a key does, so a recording holds it and a replay does the same again.
 */
export class AppWithControls extends Application {
  /** Describes the controls as they should be now. It is called often, and must change nothing. */
  controls: () => Control[] = () => [];

  constructor(window: AppWindow, options?: ApplicationOptions) {
    super(window, options);
    const parent = window.canvas?.ownerDocument.getElementById('controls');
    if (!parent) return;
    const refresh = (): void => view.show(this.controls());
    const view = new ControlsView(parent, (action, value) => {
      window.send(new HtmlActionEvent(action, value));
      refresh();
    });
    this.addSystem({ onUpdate: refresh });
  }

  /** The app takes the controls' events before the stack does, so that no modal layer blocks them. */
  override onEvent(event: EngineEvent): void {
    if (!(event instanceof HtmlActionEvent)) return super.onEvent(event);
    const control = find(this.controls(), event.action);
    if (!control) return super.onEvent(event);
    if (control.kind === 'button' && control.enabled) control.onClick();
    else if (control.kind === 'checkbox') control.onChange(event.value === true);
    else if (control.kind === 'number') control.onChange(Number(event.value));
  }
}

/** A control's action is its label, after that of its row: "amber/swallow". */
function find(controls: Control[], action: string): Control | undefined {
  for (const control of controls) {
    if (control.kind === 'row' && action.startsWith(`${control.label}/`))
      return find(control.controls, action.slice(control.label.length + 1));
    if (control.label === action) return control;
  }
  return undefined;
}

export function button(label: string, onClick: () => void, enabled = true): Control {
  return { kind: 'button', label, onClick, enabled };
}

export function checkbox(label: string, checked: boolean, onChange: (checked: boolean) => void): Control {
  return { kind: 'checkbox', label, checked, onChange };
}

export function numberField(label: string, value: number, onChange: (value: number) => void): Control {
  return { kind: 'number', label, value, onChange };
}

/** Text to read. Its label is not shown. */
export function output(label: string, text: string): Control {
  return { kind: 'output', label, text };
}

export function row(label: string, ...controls: Control[]): Control {
  return { kind: 'row', label, controls };
}
