// A game whose nodes, components and layers have each kind of property and control. It runs in a page and in Node.
import * as hz from 'hazel-web';

const { defineSchema, property } = hz;

export class Chase extends hz.Component {
  speed = 10;
  offset = { x: 0, y: 0 };
  target = undefined;
  route = [];

  onUpdate(dt) {
    this.node.x += this.speed * dt + this.offset.x;
    this.node.y += this.offset.y + this.route.length;
  }
}

export class Blink extends hz.Component {
  speed = 1;

  onUpdate(dt) {
    this.node.opacity -= (this.speed * dt) / 100;
  }
}

export class Chest extends hz.ColorNode {
  lid = this.addChild(new hz.ColorNode(0x8f6a62, { y: 20, width: 40, height: 8 }));
  wood = 'oak';
  loot = { coins: 1, owner: undefined };
  extra = null;
  locks = 0;

  onSnapshot() {
    return [this.wood, this.loot.coins, this.loot.owner?.name ?? '', this.extra, this.locks];
  }

  onInspect(panel) {
    panel.button('Lock', () => this.locks++);
  }
}

export class GoldChest extends Chest {}

export class Knock extends hz.EngineEvent {
  get type() {
    return 'Knock';
  }
}

export class World extends hz.SceneLayer {
  gravity = 5;
  mood = 'calm';
  knocks = 0;

  onEvent(event) {
    if (event instanceof Knock) this.knocks++;
  }

  onSnapshot() {
    return [this.gravity, this.mood, this.knocks];
  }

  onInspect(panel) {
    const wave = { size: 1 };
    panel.number(this, 'gravity', 0, 100);
    panel.choice(this, 'mood', ['calm', 'cross']);
    panel.number(wave, 'size');
    panel.button('Spawn', () => {
      for (let index = 0; index < wave.size; index++)
        this.root.addChild(new hz.SceneNode({ x: this.app.random.next() }));
    });
    panel.button('Knock', () => this.app.window.send(new Knock()));
    panel.button('Fail', () => JSON.parse('{'));
    if (this.mood === 'calm') panel.button('Doze', () => this.gravity--);
  }
}

export const schemas = [
  defineSchema('Chase', Chase, {
    properties: {
      speed: property.number(10, { min: 0, max: 100, slider: [0, 50] }),
      offset: property.vector(),
      target: property.reference(),
      route: property.list(property.vector()),
    },
  }),
  defineSchema('Chest', Chest, {
    extends: hz.colorNodeSchema,
    properties: {
      lidAngle: property.number(0, { isAngle: true, min: 0, max: Math.PI }),
      wood: property.choice(['oak', 'pine']),
      loot: property.record({ coins: property.number(1, { integer: true }), owner: property.reference() }),
      extra: property.json(null),
      locks: property.number(0, { readOnly: true }),
      weight: property.number(0),
    },
    get: { lidAngle: (chest) => chest.lid.rotation, weight: (chest) => chest.loot.coins * 2 },
    set: { lidAngle: (chest, angle) => void (chest.lid.rotation = angle) },
  }),
];

export function createGame(window) {
  const app = new hz.Application(window);
  const world = app.pushLayer(new World());
  const add = (node) => world.root.addChild(node);
  const texture = new hz.Texture({ width: 16, height: 16, pixels: new Uint8Array(1024).fill(255) });
  const hero = add(new hz.Sprite(texture, { name: 'hero', x: 50, y: 50 }));
  const blink = hero.addComponent(new Blink());
  const chase = hero.addComponent(new Chase());
  hero.filters = [new hz.BlurFilter({ radius: 1 })];
  const chest = add(new GoldChest(0xc09030, { name: 'chest', x: 200, y: 100, width: 40, height: 32 }));
  chase.target = chest;
  chest.loot.owner = hero;
  const sign = add(new hz.Label('Keep\nout', { name: 'sign', x: 300, y: 200 }));
  const sparks = add(new hz.ParticleEmitter({ name: 'sparks', x: 100, y: 200, speed: 50, emissionRate: 120 }));
  return Object.assign(app, { world, hero, blink, chase, chest, sign, sparks });
}
