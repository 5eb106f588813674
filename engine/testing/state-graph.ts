import type { Application } from '../core/application.js';
import { layersOf } from '../diagnostics/common/state-walk.js';
import { LayerVariables } from './layer-variables.js';
import type { MonkeyAction } from './monkey-actions.js';
import { hashOf, type SampleKind } from './state-variable.js';

/** One stack of layers, by their names. */
export interface Screen {
  readonly states: Map<number, State>;
  /** How many actions have been tried on the screen. */
  tries: number;
  idleSamples: number;
}

/** A screen, with the coarse values of what responds to input or rarely changes. */
export interface State {
  readonly screen: Screen;
  /** The sum of the variables' hashes. The same step in a number changes it by the same amount from any state. */
  readonly key: number;
  /** Where each action that was tried here last led, by the action's id. */
  readonly exits: Map<string, Exit>;
  tries: number;
}

/** An action, and the state that it leads to. */
export interface Exit {
  readonly action: MonkeyAction;
  readonly to: State;
}

/** What one look at the app found. */
export interface Observation {
  readonly state: State;
  readonly isNew: boolean;
  /** Whether something that tells states apart has changed, if only within its cell. */
  readonly isMoving: boolean;
  /** Whether anything at all has changed. */
  readonly isChanging: boolean;
}

/** The states that the monkey has seen in all its runs, and the actions that led from one to another. */
export class StateGraph {
  size = 0;
  readonly #screens = new Map<string, Screen>();
  readonly #variables = new Map<string, LayerVariables>();

  /** Layers under a modal one are left out, so that a pause menu is the same state wherever it was opened. */
  observe(app: Application, kind: SampleKind): Observation {
    const names: string[] = [];
    let key = 0;
    let isChanging = false;
    let isMoving = false;
    for (const layer of layersOf(app)) {
      let name = layer.name.replace(/\d+/g, '#');
      while (names.includes(name)) name += '+';
      names.push(name);
      if (app.layers.isCovered(layer)) continue;
      const variables = this.#variables.get(name) ?? new LayerVariables(name);
      this.#variables.set(name, variables);
      variables.read(layer);
      key = (key + hashOf(layer.name)) | 0;
      for (const variable of variables.all.values()) {
        const hasChanged = variable.sample(kind);
        isChanging ||= hasChanged;
        isMoving ||= hasChanged && variable.isTelling;
        key = (key + variable.hash) | 0;
      }
    }
    const screen = this.#screens.get(names.join()) ?? { states: new Map(), tries: 0, idleSamples: 0 };
    this.#screens.set(names.join(), screen);
    if (kind === 'idle') screen.idleSamples++;
    const known = screen.states.get(key);
    const state = known ?? { screen, key, exits: new Map(), tries: 0 };
    screen.states.set(key, state);
    if (!known) this.size++;
    return { state, isNew: !known, isMoving, isChanging };
  }
}
