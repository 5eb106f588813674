// Classes as a game would write them, with their schemas.
import { builtInSchemas, ColorNode, Component, defineSchema, property, SceneNode, sceneAssetSchema } from 'hazel-web';

export class Spin extends Component {
  speed = 2;
  target = undefined;
  waypoints = [];

  onUpdate(dt) {
    this.node.rotation += this.speed * dt;
  }
}

export const spinSchema = defineSchema('Spin', Spin, {
  properties: {
    speed: property.number(2, { min: -10, max: 10 }),
    target: property.reference(),
    waypoints: property.list(property.reference()),
  },
});

export class Spawner extends Component {
  prefab = undefined;
}

export const spawnerSchema = defineSchema('Spawner', Spawner, {
  properties: { prefab: property.optional(property.asset(sceneAssetSchema)) },
});

/** Makes a child and a component of its own. */
export class Enemy extends SceneNode {
  health = 3;

  constructor() {
    super({ anchorY: 0 });
    this.bar = this.addChild(new ColorNode(0xff0000, { name: 'bar' }));
    this.addComponent(new Spin());
  }
}

export const enemySchema = defineSchema('Enemy', Enemy, {
  properties: { health: property.number(3, { integer: true, min: 0 }) },
  defaults: { anchorY: 0 },
});

export const ownSchemas = [spinSchema, spawnerSchema, enemySchema];
export const schemas = [...builtInSchemas, ...ownSchemas];
