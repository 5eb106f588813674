// Builds seeded random scenes that hold every built-in kind. It runs in Node and in a page, and never uses the loader.
import * as hz from 'hazel-web';
import { physicsAsset, physicsSchemas, RigidBody } from 'hazel-web/physics';
import { addHandMadeNodes } from './hand-made-scene.js';
import { randomValue } from './random-values.js';

export const schemas = [...hz.builtInSchemas, ...physicsSchemas];

const ATTEMPTS = 200;

/** The type of asset, the address and the options of each file that the scenes use. */
const FILES = {
  tree: ['texture', 'platformer/assets/tree.png', { filter: 'nearest' }],
  cottage: ['texture', 'platformer/assets/cottage.png', { resolution: 2, wrap: 'repeat' }],
  coins: ['atlas', 'sprite-files/assets/coins.xml'],
  robot: ['aseprite', 'sprite-files/assets/robot.aseprite', { filter: 'nearest' }],
  pixelFont: ['bitmapFont', 'pixel-ui/assets/font.fnt', { filter: 'nearest' }],
  sharpFont: ['distanceFieldFont', 'sharp-text/assets/facet.json'],
  grove: ['tileMap', 'tiled-world/assets/grove.tmx'],
  island: ['tileWorld', 'tiled-world/assets/island.world', { filter: 'nearest' }],
  vault: ['ldtk', 'ldtk/assets/vault.ldtk'],
  coin: ['sound', 'platformer/assets/coin.wav'],
};

/**
 * Loads the files with a plain manifest.
 *
 * @param base The URL of the sandbox's examples.
 * @param generated The result of `generatedFiles`.
 */
export async function loadRandomSceneAssets(app, base, generated) {
  const files = Object.entries({ ...FILES, ...generated });
  const manifest = Object.fromEntries(
    files.map(([name, [type, ...rest]]) => [name, Reflect.get(hz, `${type}Asset`)(...rest)]),
  );
  const named = await hz.loaderOf(app).load({ ...manifest, physics: physicsAsset() }, { base });
  return {
    named,
    list: files.map(([name, [type]]) => ({ schema: Reflect.get(hz, `${type}AssetSchema`), value: named[name] })),
  };
}

/** Values whose parts must agree with each other. The hand-made nodes cover those that are left at a default here. */
const OWN_VALUES = {
  triangles: (random) => ({
    positions: Array.from({ length: 6 }, () => random.range(-40, 40)),
    uvs: [0, 0, 1, 0, 1, 1],
  }),
  uniforms: () => ({}),
  layers: () => [],
  layer: (random) => random.pick(['', 'water']),
  mask: () => undefined,
};

/** The properties of every node get gentle values, which keep most of a scene in view. */
function varyNode(node, random) {
  const some = (values) => Object.entries(values).filter(() => random.chance(0.2));
  const values = some({
    name: `node ${random.integer(1, 99)}`,
    tag: random.pick(['enemy', 7]),
    rotation: random.range(-0.5, 0.5),
    scaleX: random.range(0.5, 1.2),
    scaleY: random.range(0.5, 1.2),
    skewX: random.range(-0.2, 0.2),
    skewY: random.range(-0.2, 0.2),
    flipX: true,
    flipY: true,
    opacity: random.range(0.5, 1),
    tint: random.integer(0, 0xffffff) | 0x808080,
    zOrder: random.integer(-1, 1),
    globalZOrder: random.pick([0, 0, 1]),
    ySort: true,
    ySortOffset: random.range(-9, 9),
    visible: random.chance(0.7),
    paused: random.chance(0.3),
  });
  Object.assign(node, Object.fromEntries(values));
  if (!(node instanceof hz.TileMap))
    Object.assign(node, Object.fromEntries(some({ anchorX: 0, anchorY: random.next() })));
}

/** Some values do not suit each other or their node, so this tries until the class accepts what it gets. */
function untilAccepted(what, attempt) {
  for (let count = 1; ; count++) {
    try {
      return attempt();
    } catch (cause) {
      if (count === ATTEMPTS) throw new Error(`No random ${what} was accepted: ${cause.message}`, { cause });
    }
  }
}

class SceneMaker {
  /** What references may name. */
  instances = [];

  constructor(seed, assets) {
    this.random = new hz.Random(seed);
    this.assets = assets;
  }

  /** Calls the constructor and the setters. */
  create(schema, node) {
    const { random } = this;
    const isOwn = (key) =>
      schema.role !== 'node' || schema.properties[key] !== hz.nodeSchema.properties[key] || /width|height/.test(key);
    const values = {};
    for (const key of Object.keys(schema.properties).filter(isOwn)) {
      const property = schema.properties[key];
      if (key in OWN_VALUES && property.kind !== 'number') values[key] = OWN_VALUES[key](random);
      else if (property === hz.nodeSchema.properties[key]) values[key] = random.range(20, 120);
      else if (key === 'enabled') values[key] = random.chance(0.8);
      else if (key === 'blendMode') values[key] = random.pick(['normal', 'normal', 'add', 'screen']);
      else values[key] = randomValue(property, this);
    }
    const componentsOf = (kind) => this.instances.filter((each) => each instanceof kind);
    const context = { class: schema.class, node, assets: {}, children: () => [], componentsOf };
    const instance = schema.create ? schema.create(values, context) : new schema.class();
    for (const [key, value] of Object.entries(values)) {
      if (schema.properties[key].readOnly || value === undefined) continue;
      if (schema.set[key]) schema.set[key](instance, value);
      else if (key in instance) instance[key] = value;
    }
    return instance;
  }

  createObject(property) {
    const fits = (schema) =>
      property.kind === 'filter' ? schema.role === 'filter' : schema.class?.prototype instanceof property.class;
    return this.create(this.random.pick(schemas.filter(fits)));
  }

  addNode(schema, parents) {
    const { random } = this;
    const node = untilAccepted(schema.type, () => this.create(schema));
    const parent = random.chance(0.7) ? parents[0] : random.pick(parents);
    const reach = parent === parents[0] ? 1 : 0.1;
    Object.assign(node, { x: reach * random.range(0, 400), y: reach * random.range(0, 300) });
    varyNode(node, random);
    // A layout leaves a hidden child wherever it was, and a file holds no position for it.
    if (parent instanceof hz.Widget) node.visible = true;
    this.instances.push(parent.addChild(node));
    return node;
  }

  addComponent(schema, nodes) {
    untilAccepted(schema.type, () => {
      const isForMaps = schema.class.prototype instanceof hz.TileMapComponent;
      const node = this.random.pick(isForMaps ? this.instances.filter((each) => each instanceof hz.TileMap) : nodes);
      const component = this.create(schema, node);
      if (!component.isAdded) node.addComponent(component);
      this.instances.push(component);
    });
  }

  /** Each joint has a plain node and a body of its own, since a body cannot stand just anywhere. */
  addPhysics(root) {
    const { random } = this;
    const addBox = () =>
      root.addChild(
        new hz.ColorNode(0x8080ff, { x: random.range(0, 400), y: random.range(0, 300), width: 9, height: 9 }),
      );
    const bodySchema = physicsSchemas.find((schema) => schema.class === RigidBody);
    for (const schema of physicsSchemas) {
      const node = addBox();
      const isJoint = schema.type.endsWith('Joint');
      const others = this.instances.length;
      if (isJoint) this.addComponent(bodySchema, [node]);
      const [own] = this.instances.splice(others);
      this.addComponent(schema, [node]);
      if (own) this.instances.push(own);
    }
  }
}

/** A tree, in no scene yet, with one of every kind that `schemas` describes and some that are made as a game would. */
export function randomScene(seed, assets) {
  const maker = new SceneMaker(seed, assets.list);
  const { random } = maker;
  const kinds = (role) => hz.builtInSchemas.filter((schema) => schema.role === role);
  const root = new hz.SceneNode({ name: 'top' });
  const [parents, nodes] = [[root], []];
  const shuffled = kinds('node').map((schema) => [random.next(), schema]);
  for (const [, schema] of [[0, hz.nodeSchema], ...shuffled.sort(([first], [second]) => first - second)]) {
    const node = maker.addNode(schema, parents);
    nodes.push(node);
    // The children of these two are pages and content, which the hand-made nodes have.
    if (!(node instanceof hz.Tabs || node instanceof hz.ScrollView)) parents.push(node);
  }
  // A pin and a layout must not both place a node.
  const unplaced = nodes.filter(({ parent }) => !(parent instanceof hz.Widget));
  for (const schema of kinds('component')) maker.addComponent(schema, schema.drives ? unplaced : nodes);
  for (const schema of kinds('filter')) {
    const node = random.pick(nodes);
    node.filters = [...node.filters, untilAccepted(schema.type, () => maker.create(schema))];
  }
  maker.addPhysics(root);
  addHandMadeNodes(root, random, assets.named);
  return root;
}

/** The text of a tree, the tree that loading the text gives, and a clone. */
export async function copiesOf(original, app, base) {
  const address = `${base}random.scene.json`;
  const save = (node) => hz.saveScene(node, { schemas, address });
  const text = save(original);
  const asset = hz.sceneAsset(address, { schemas, readText: () => text });
  const { file } = await hz.loaderOf(app).load({ file: asset });
  return { text, save, loaded: file.instantiate().root, clone: hz.cloneNode(original, { schemas }) };
}

/** Shows a tree in a scene of its own for as long as `use` takes. Each use starts with the same random numbers. */
export function showing(app, root, use) {
  const scene = new hz.SceneLayer();
  scene.root.addChild(root);
  app.random.seed = 1;
  // Otherwise a caret would blink by the time that earlier uses have taken.
  app.onDemand = true;
  app.pushLayer(scene);
  try {
    return use(scene);
  } finally {
    app.popLayer(scene);
  }
}
