import {
  circleShape,
  defineSchema,
  property,
  SceneNode,
  ShapeNode,
  Sprite,
  type TextureLike,
  textureProperty,
} from 'hazel-web';
import { HingeJoint, RigidBody } from 'hazel-web/physics';

const TIMBER = 0x8f6a62;
const IRON = 0x3d4259;

/** A boulder that swings from a timber frame. The node's origin is the hinge. */
export class Pendulum extends SceneNode {
  constructor(
    readonly boulder: TextureLike,
    readonly frameHeight: number,
    readonly chainLength: number,
  ) {
    super();
    const weight = addParts(this, boulder, frameHeight, chainLength);
    weight.addComponent(new RigidBody({ shape: circleShape(28), density: 1.5, bounce: 0.5, linearDamping: 0.2 }));
    weight.addComponent(new HingeJoint({ anchor: { x: 0, y: chainLength } }));
  }
}

export const pendulumSchema = defineSchema('Pendulum', Pendulum, {
  properties: {
    boulder: { ...textureProperty, readOnly: true },
    frameHeight: property.number(370, { min: 0, readOnly: true }),
    chainLength: property.number(220, { min: 40, max: 1000, readOnly: true }),
  },
  create: ({ boulder, frameHeight, chainLength }) => new Pendulum(boulder, frameHeight, chainLength),
  // The editor shows the parts without their body and joint.
  preview({ boulder, frameHeight, chainLength }) {
    const node = new SceneNode();
    addParts(node, boulder, frameHeight, chainLength);
    return node;
  },
});

/** Adds the frame, the boulder and its chain to a node, and returns the boulder. */
function addParts(node: SceneNode, texture: TextureLike, height: number, length: number): Sprite {
  const legs = [-90, 0, 90].map((x) => ({ x, y: x === 0 ? 0 : -height }));
  node
    .addChild(new ShapeNode())
    .addLine(legs, { stroke: TIMBER, thickness: 9 })
    .addRect(0, -height / 4, 54, 7, { fill: TIMBER });
  const boulder = node.addChild(new Sprite(texture, { name: 'boulder', y: -length }));
  const chain = boulder.addChild(new ShapeNode({ zOrder: -1 }));
  for (let link = 32; link < length; link += 12) chain.addCircle(0, link, 6, { stroke: IRON, thickness: 3 });
  chain.addCircle(0, length, 9, { fill: 0xffb454, stroke: IRON, thickness: 4 });
  return boulder;
}
