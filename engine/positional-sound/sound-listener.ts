import { Component } from '../scene/graph/component.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import { soundsOf } from './scene-sounds.js';

/** A component whose changes need a frame before they are heard. */
export abstract class SoundComponent extends Component {
  override get enabled(): boolean {
    return super.enabled;
  }

  override set enabled(enabled: boolean) {
    super.enabled = enabled;
    requestFrameFor(this);
  }
}

export function requestFrameFor(component: Component, scene = component.isAdded && component.node.scene): void {
  if (scene && scene.isAttached) scene.app.requestFrame();
}

/** Makes a scene's sounds be heard from this node instead of from the camera. With several, the nearest one hears. */
export class SoundListener extends SoundComponent {
  override onAddedToScene(scene: SceneLayer): void {
    soundsOf(scene).listeners.add(this);
    requestFrameFor(this, scene);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    soundsOf(scene).listeners.delete(this);
    requestFrameFor(this, scene);
  }
}
