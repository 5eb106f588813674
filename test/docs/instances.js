// Makes an instance of each exported class, so that a test can see the fields that its constructor sets.

const NEED_A_PAGE = ['CanvasWindow', 'HtmlOverlay'];

/** The arguments of the classes that take more than nothing, a name or empty options. */
function argumentsOf(hz) {
  const nothing = () => {};
  const size = { width: 4, height: 4 };
  const texture = new hz.Texture(size);
  const window = () => new hz.HeadlessWindow();
  const app = () => new hz.Application(window());
  const recording = () => {
    const recorded = window();
    const recorder = new hz.Recorder(recorded);
    new hz.Application(recorded).step(0);
    return recorder.stop();
  };
  const font =
    'info size=4\ncommon lineHeight=4 base=4 scaleW=4 scaleH=4\npage id=0 file="a.png"\nchar id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0';
  const map = { width: 1, height: 1, tilewidth: 4, tileheight: 4, tilesets: [], layers: [] };
  return {
    AccelerationListener: () => [{ onChanged: nothing }],
    AnimationClip: () => [[texture]],
    Application: () => [window()],
    AssetError: () => ['key', { address: 'a.png', reason: 'it is missing' }],
    BitmapFont: () => [hz.parseBitmapFont(font), [texture]],
    Collider: () => [{ shape: hz.circleShape(1) }],
    ColorLookupFilter: () => [{ table: new hz.Texture({ width: 4, height: 2 }) }],
    ColorNode: () => [0],
    DistanceFieldFont: () => [hz.parseBitmapFont(font), [texture], { range: 4 }],
    Editor: () => [window(), { files: { url: 'file:///game/', id: 'game', list: async () => [] } }],
    CustomListener: () => [hz.EngineEvent, nothing],
    Dialog: () => [{ title: 'a' }],
    DisplacementFilter: () => [{ map: texture }],
    DragJoint: () => [{ target: { x: 0, y: 0 } }],
    Draggable: () => [new hz.DragType('a')],
    DropTarget: () => [new hz.DragType('a')],
    DropDown: () => ['a', ['b']],
    ChoiceList: () => ['a', ['b']],
    Tabs: () => ['a', []],
    Drawing: () => [new hz.SceneNode(), nothing],
    Driver: () => [app()],
    EventTrace: () => [app()],
    ShaderFilter: () => [{ fragment: '' }],
    FormatError: () => ['a.json', 'it is empty'],
    FlowField: () => [new hz.PathGrid({ columns: 1, rows: 1 }), []],
    Framebuffer: () => [size],
    RawTexture: () => [size],
    IndexBuffer: () => [[0]],
    InputMap: () => [new hz.Layer(), {}],
    LinearGradient: () => [{ stops: [0, 1] }],
    ListView: () => [{ rowSize: 1, createRow: nothing, bindRow: nothing }],
    LoadingLayer: () => [{}, nothing],
    Menu: () => ['a', []],
    Mesh: () => [{ positions: [] }],
    Trail: () => [new hz.SceneNode()],
    MonkeyFailure: () => [new Error('a'), recording(), [], ''],
    NineSlice: () => [texture, 1],
    OrbitController: () => [new hz.PerspectiveCamera(size), new hz.Layer()],
    OrthographicCamera: () => [size],
    PathGrid: () => [{ columns: 1, rows: 1 }],
    Picker: () => [new hz.Layer()],
    Profiler: () => [app()],
    RadialGradient: () => [{ stops: [0, 1] }],
    Ray: () => [Array(3).fill(0), Array(3).fill(1)],
    Recorder: () => [window()],
    RenderTextureNode: () => [new hz.SceneNode(size)],
    Replay: () => [recording(), window()],
    SaveError: () => ['full', 'a'],
    SaveStore: () => [app(), 'a'],
    ScreenButton: () => ['Screen:a', 'a'],
    ScreenStick: () => ['Screen:a'],
    ScrollView: () => [new hz.SceneNode()],
    SettingsStore: () => [app(), 'a', {}],
    Shader: () => [{ vertex: 'void main() {}', fragment: 'void main() {}' }],
    Sound: () => [{ duration: 1 }],
    SoundEmitter: () => [new hz.Sound({ duration: 1 })],
    Sprite: () => [texture],
    SpriteShader: () => [{ fragment: 'vec4 shade(vec4 color) { return color; }' }],
    Texture: () => [size],
    TextureRegion: () => [texture, { x: 0, y: 0, ...size }],
    TileMap: () => [{ data: hz.parseTiledMap(JSON.stringify(map)), textures: new Map() }],
    TouchOneByOneListener: () => [{ onBegan: nothing }],
    VertexBuffer: () => [[0], { a: 'float' }],
    WorldStreamer: () => [{ maps: [] }],
  };
}

/** Returns a map from each class's name to an instance, or to the error that its constructor threw. */
export function makeInstances(hz, classes) {
  const known = argumentsOf(hz);
  const make = (name, type) => {
    if (NEED_A_PAGE.includes(name)) return withDeclaredFields(type);
    if (name in known) return tryNew(type, known[name]());
    return [['a'], [{}]].reduce(
      (made, values) => (made instanceof type ? made : tryNew(type, values)),
      tryNew(type, []),
    );
  };
  return new Map(classes.map(([name, type]) => [name, make(name, type)]));
}

function tryNew(type, values) {
  try {
    return new type(...values);
  } catch (error) {
    return error;
  }
}

/** Stands in for an instance that Node cannot make. It has the fields that the built class declares. */
function withDeclaredFields(type) {
  const fields = Array.from(String(type).matchAll(/^ {2}([\w$\\]+)(?:;| =)/gm), ([, name]) => JSON.parse(`"${name}"`));
  if (fields.length === 0) throw new Error(`Found no fields in the text of ${type.name}.`);
  return Object.create(type.prototype, Object.fromEntries(fields.map((name) => [name, {}])));
}
