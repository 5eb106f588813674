import { Application, ColorNode, LoadingLayer, SceneLayer } from 'hazel-web';
import { enablePhysics, physicsAsset, RigidBody } from 'hazel-web/physics';

/** Shows the ground. A key then loads the library, and a crate falls until its centre rests at (100, 40). */
export class Yard extends Application {
  constructor(window) {
    super(window);
    const scene = this.pushLayer(new SceneLayer());
    const ground = scene.root.addChild(new ColorNode(0x4b692f, { x: 200, y: 10, width: 400, height: 20 }));
    const dropCrate = ({ physics }) => {
      enablePhysics(scene, physics);
      ground.addComponent(new RigidBody({ type: 'fixed' }));
      this.crate = scene.root.addChild(new ColorNode(0xd9a066, { x: 100, y: 100, width: 40, height: 40 }));
      this.crate.addComponent(new RigidBody());
    };
    scene.onEvent = ({ type }) => {
      if (type === 'KeyPressed') this.pushLayer(new LoadingLayer({ physics: physicsAsset() }, dropCrate));
    };
  }
}
