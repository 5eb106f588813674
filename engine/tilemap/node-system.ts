import { Component } from '../scene/graph/component.js';
import { SceneLayer } from '../scene/scene-layer.js';
import type { SceneSystem } from '../scene/scene-system.js';

/** Keeps a system in the scene that its node is in. Unlike an `onUpdate`, a system lets an on-demand app rest. */
export class NodeSystem extends Component {
  override persistent = true;
  override transient = true;

  constructor(private readonly system: SceneSystem) {
    super();
  }

  override onAddedToScene(scene: SceneLayer): void {
    SceneLayer.prototype.addSystem.call(scene, this.system);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    SceneLayer.prototype.removeSystem.call(scene, this.system);
  }
}
