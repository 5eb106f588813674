// Nodes that are made as a game makes them, with no help from a schema.
import * as hz from 'hazel-web';
import { HingeJoint, RigidBody } from 'hazel-web/physics';

const TINTED = `uniform sampler2D u_texture; uniform sampler2D u_other; uniform vec3 u_tint; uniform float u_mix; uniform bool u_isOn;
in vec2 v_uv; out vec4 color;
void main() { color = mix(texture(u_texture, v_uv), texture(u_other, v_uv), u_mix) * vec4(u_isOn ? u_tint : vec3(1), 1); }`;
const FADED = 'uniform float u_fade; in vec2 v_uv; out vec4 color; void main() { color = sampleInput(v_uv) * u_fade; }';

export function addHandMadeNodes(root, random, assets) {
  const tools = {
    random,
    assets,
    color: () => random.integer(0, 0xffffff),
    add: (node) => root.addChild(Object.assign(node, { x: random.range(40, 360), y: random.range(40, 260) })),
  };
  for (const addSome of [addMaps, addSprites, addShapes, addText, addParticles, addWidgets, addBodies]) addSome(tools);
}

function addSprites({ random, assets: { tree, cottage, coins, robot }, add, color }) {
  const uniforms = { u_tint: Float32Array.of(1, 0.5, random.next()), u_mix: 0.1, u_other: cottage, u_isOn: true };
  const shader = new hz.SpriteShader({ name: 'tinted', fragment: TINTED, uniforms });
  add(new hz.Sprite(tree, { shader: shader.with({ u_mix: random.next() }) }));
  const resized = add(new hz.Sprite(coins.get(coins.names[0]), { width: 30 }));
  resized.texture = robot.get('0');
  resized.filters = [new hz.ShaderFilter({ fragment: FADED, uniforms: { u_fade: random.range(0.5, 1) } })];
  const screen = new hz.SceneNode({ width: 60, height: 40 });
  add(new hz.RenderTextureNode(screen, { height: 25, resolution: 2 }));
  add(screen).addChild(new hz.Sprite(tree));
  add(new hz.Trail(resized, { texture: tree, thickness: 9 }));
  const positions = [0, 0, 40, 0, 40, 40, 0, 40];
  const colors = [color(), color(), color(), color()];
  add(new hz.Mesh({ positions, indices: [0, 1, 2, 0, 2, 3], colors, opacities: [1, 0.5, 1, random.next()] }));
}

function addShapes({ random, add, color }) {
  const stops = [color(), { color: color(), opacity: 0.5 }, color()];
  add(new hz.ShapeNode())
    .addCircle(5, 6, random.range(5, 30), { fill: new hz.RadialGradient({ stops, radius: 0.4 }) })
    .addRect(0, 0, 50, 20, {
      stroke: new hz.LinearGradient({ stops, to: { x: 40, y: 0 }, units: 'local' }),
      cornerRadius: 99,
    })
    .addPolygon(
      [
        { x: 0, y: 0 },
        { x: 30, y: 5 },
        { x: 9, y: 30 },
      ],
      { opacity: 0.5 },
    )
    .addLine(
      [
        { x: -20, y: 0 },
        { x: 0, y: -20 },
      ],
      { thickness: 3 },
    );
  const clip = add(new hz.ClipNode({ inverted: random.chance(0.5) }));
  clip.addChild(new hz.ColorNode(color(), { width: 50, height: 50 }));
  clip.mask = new hz.ShapeNode().addCircle(0, 0, 20);
  clip.addChild(new hz.ColorNode(color(), { width: 70, height: 10 }));
}

function addText({ random, assets: { pixelFont, sharpFont, block }, add, color }) {
  const fonts = [pixelFont, sharpFont, block, 'monospace', new hz.Font('serif', { weight: 700, italic: true })];
  for (const font of fonts) add(new hz.Label('A tale\nof A', { font, color: color() }));
  const label = add(new hz.Label(12345));
  Object.assign(label, { font: pixelFont, align: 'center', outline: { width: 1 }, shadow: { x: random.range(1, 3) } });
  hz.alignToTexels(label);
}

function addParticles({ assets: { spark }, add, color }) {
  add(new hz.ParticleEmitter(spark));
  add(new hz.ParticleEmitter(spark, { burst: 5, blendMode: 'normal' })).configure({ startColor: color() });
}

function addMaps({ random, assets: { grove, vault, tree }, add, color }) {
  const map = add(new hz.TileMap(grove, { scaleX: 0.5, scaleY: 0.5 }));
  const [grass, path, props] = [map.tileLayer('grass'), map.tileLayer('path'), map.objectLayer('props')];
  grass.setTile(random.integer(0, 9), 1, undefined);
  path.setTile(2, random.integer(0, 9), grass.getTile(10, 10), { flipX: true, diagonal: true });
  Object.assign(grass, { tint: color(), parallaxX: 0.5, x: 3, filters: [new hz.BlurFilter({ radius: 1 })] });
  path.addComponent(new hz.ColorFill({ color: color(), amount: 0.5 }));
  props.ySort = true;
  props.objects[0].x += 9;
  props.objects[1].visible = false;
  const hero = props.addChild(new hz.Sprite(tree, { name: 'hero', x: 90, y: 90 }));
  map.addChild(new hz.Trail(hero), 9);
  map.layer('water').removeFromParent();

  const level = add(vault.map('Cistern').createMap());
  level.scaleX = level.scaleY = 0.3;
  level.tileLayer('Terrain').setTile(0, 0, undefined);
  level.background.opacity = 0.5;
  add(new hz.WorldStreamer(vault.worlds[0], { margin: 10, scaleX: 0.2, scaleY: 0.2, zOrder: -2 }));
}

function addWidgets({ random, assets: { tree }, add, color }) {
  const panel = add(
    new hz.Panel([
      new hz.Caption('Options', { role: 'heading' }),
      new hz.Row([new hz.Toggle('Music', { checked: true }), new hz.Button('Go', { primary: true })]),
      new hz.Slider('Volume', { min: 0, max: 10, value: random.integer(1, 9) }),
      new hz.DropDown('Size', ['small', 'large'], { value: 'large' }),
    ]),
  );
  panel.scaleX = panel.scaleY = 0.5;
  hz.setTheme(panel, { accent: color(), fontSize: 12 });
  hz.pin(panel, { left: 4, top: 4 });
  const pages = ['One', 'Two'].map((text) => ({ text, content: new hz.Caption(text) }));
  add(new hz.Tabs('Pages', pages, { selectedIndex: 1, width: 150, height: 90 }));
  add(new hz.ScrollView(new hz.Column([new hz.Button('a'), new hz.Button('b')]), { width: 60, height: 50 }));
  add(new hz.Menu('Main', [{ text: 'Play' }, { text: 'Quit' }], { scaleX: 0.4, scaleY: 0.4 }));
  add(new hz.RichText(hz.markup`[b]Bold[/b] ${'[plain]'} [img=tree]`, { images: { tree } }));
}

function addBodies({ add, color }) {
  const [post, arm, wall] = [0, 1, 2].map(() => add(new hz.ColorNode(color(), { width: 20, height: 8 })));
  const other = post.addComponent(new RigidBody({ type: 'fixed', shape: hz.circleShape(4) }));
  arm.addComponent(new RigidBody({ bounce: 0.5 }));
  arm.addComponent(new HingeJoint({ other }));
  hz.addCollider(wall, { solid: 'one-way', group: 2, shape: hz.boxShape(10, 6, 1, 2) });
}
