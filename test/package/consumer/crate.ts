import { Application, ColorNode, HeadlessWindow, loaderOf, SceneLayer } from 'hazel-web';
import { enablePhysics, HingeJoint, type PhysicsWorld, physicsAsset, RigidBody } from 'hazel-web/physics';

const app = new Application(new HeadlessWindow());
const { library } = await loaderOf(app).load({ library: physicsAsset() });
const scene = new SceneLayer();
const physics: PhysicsWorld = enablePhysics(scene, library);
const crate = scene.root.addChild(new ColorNode(0xd9a066, { width: 50, height: 50 }));
crate.addComponent(new RigidBody({ onBegan: (other, { impulse }) => other.applyAngularImpulse(impulse) }));
crate.addComponent(new HingeJoint({ motor: { speed: 1 } }));
app.pushLayer(scene);
app.step(0.1);
console.log(library.version, physics.bodies[0].mass.toFixed(1));
