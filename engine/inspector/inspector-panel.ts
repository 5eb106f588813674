import type { StateMachine } from '../fsm/state-machine.js';

/** Collects the controls of a layer or a node. Each control follows its property, and writes to it when it is changed. */
export interface InspectorPanel {
  /** A field, or with both `min` and `max` a slider. */
  number<Owner extends object>(
    owner: Owner,
    key: keyof Owner & string,
    min?: number,
    max?: number,
    step?: number,
  ): void;
  /** A checkbox, for a boolean. */
  checkbox<Owner extends object>(owner: Owner, key: keyof Owner & string): void;
  /** A text field, for a string. */
  text<Owner extends object>(owner: Owner, key: keyof Owner & string): void;
  /** A colour picker, for a colour written as 0xrrggbb. */
  color<Owner extends object>(owner: Owner, key: keyof Owner & string): void;
  /** A drop-down list of the given choices. */
  choice<Owner extends object>(owner: Owner, key: keyof Owner & string, choices: readonly (string | number)[]): void;
  /** A button that calls `onClick`. */
  button(label: string, onClick: () => void): void;
  /** Shows what `read` returns, a few times each second. */
  readout(label: string, read: () => unknown): void;
  /** Shows the state of a machine that the inspector cannot find by itself, such as one in a `#private` field. */
  machine(label: string, machine: Pick<StateMachine<string>, 'state'>): void;
}

declare module '../core/layer.js' {
  interface Layer {
    /**
     * Override it to add your own controls to the inspector. It runs each time that they are built, again for the first
     * edit after that, and in a replay of such an edit. So it should change nothing by itself.
     */
    onInspect?(panel: InspectorPanel): void;
  }
}

declare module '../scene/graph/scene-node.js' {
  interface SceneNode {
    /** Override it to add your own controls to those that the inspector shows for this node. */
    onInspect?(panel: InspectorPanel): void;
  }
}
