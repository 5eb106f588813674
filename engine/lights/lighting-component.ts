import { checkKeys, setOptions } from '../checks/checks.js';
import { Component } from '../scene/graph/component.js';
import { lightingOf } from './lighting.js';

/** What lights and occluders share: a change to one asks for a frame. */
export abstract class LightingComponent extends Component {
  /** While this is false, a light gives no light and an occluder casts no shadow. */
  override get enabled(): boolean {
    return super.enabled;
  }

  override set enabled(enabled: boolean) {
    super.enabled = enabled;
    requestFrameFor(this);
  }
}

/** Wakes an on-demand app, if the component is in a scene. */
export function requestFrameFor(component: Component): void {
  const scene = component.isAdded ? component.node.scene : undefined;
  if (scene) lightingOf(scene).requestFrame();
}

/** Sets each option that is not undefined through the setter of its name, which checks it. */
export function assignOptions(call: string, component: Component, options: object, keys: readonly string[]): void {
  checkKeys(call, options, keys);
  setOptions(component, options);
}
