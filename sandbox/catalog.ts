import type { Application, SchemaList } from 'hazel-web';

export interface Example {
  /** The name of the example's file, or of its folder with a `main.ts`, under `examples/`. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** In CSS pixels, for widgets that need more room than an upright phone's 4:3 canvas has. */
  readonly minCanvasHeight?: number;
  /** The room under the canvas, in CSS pixels, for HTML controls of more than one row. */
  readonly controlsHeight?: number;
  load(): Promise<{ app: Application }>;
  /** The schemas that the inspector needs beside the built-in ones. */
  loadSchemas?(): Promise<SchemaList>;
}

export interface ExampleGroup {
  readonly title: string;
  readonly examples: readonly Example[];
}

/** On a phone, these open on the whole screen. */
export const games: readonly Example[] = [
  {
    id: 'adventure',
    title: 'Emberdeep',
    summary:
      'A whole adventure: a village, a torch-lit cave, puzzles and a boss. Play by touch, keys (arrows, Space) or pad. It saves as you go.',
    load: () => import('./examples/adventure/main.js'),
  },
  {
    id: 'platformer',
    title: 'Platformer',
    summary:
      'A fox runs home across a Tiled map, with parallax, slopes, lifts and animated tiles. Play by touch, keys (arrows, Space) or pad.',
    load: () => import('./examples/platformer/main.js'),
  },
  {
    id: 'slingshot',
    title: 'Slingshot',
    summary:
      'Topple towers of wood, stone and glass. Drag back and let go, or aim with the arrows or a stick and fire with Space or the pad.',
    load: () => import('./examples/slingshot/main.js'),
    loadSchemas: async () => (await import('./examples/slingshot/schemas.js')).schemas,
  },
  {
    id: 'rope-bridge',
    title: 'Rope Bridge',
    summary:
      'A truck on sprung wheels takes loose crates over hills and hinged planks. Drive by touch, arrows or pad, and drag any body.',
    load: () => import('./examples/rope-bridge/main.js'),
    loadSchemas: async () => (await import('hazel-web/physics')).physicsSchemas,
  },
  {
    id: 'brave',
    title: 'Brave',
    summary:
      'Clear the road of goblins. Walk by tap, arrows or stick. Tap a goblin to strike it, or use the button, Space or the pad. Escape or Start pauses.',
    load: () => import('./examples/brave/main.js'),
  },
  {
    id: 'shooter',
    title: 'Shooter',
    summary:
      'Shoot down 12 saucers before 3 get past. Tap to fire, or aim with the arrows or a stick and fire with Space or the pad.',
    load: () => import('./examples/shooter/main.js'),
  },
];

const worlds: readonly Example[] = [
  {
    id: 'cave',
    title: 'Torch-lit cave',
    summary:
      'Lights, normal maps and soft shadows on a tile map, with bloom. Walk with the arrows, WASD or a stick, or hold a finger down.',
    load: () => import('./examples/cave/main.js'),
  },
  {
    id: 'tiled-world',
    title: 'Tiled world',
    summary:
      'Six maps that load as you come near, with trees sorted by y. Walk with the arrows, WASD or a stick, or hold a finger down.',
    load: () => import('./examples/tiled-world/main.js'),
  },
  {
    id: 'ldtk',
    title: 'LDtk vault',
    summary:
      'Three LDtk levels with IntGrid walls and auto-tiles. Each plate refers to its gate. Walk with the arrows, WASD or a stick, or hold a finger down.',
    load: () => import('./examples/ldtk/main.js'),
  },
  {
    id: 'rooms',
    title: 'Doors and dialogs',
    summary:
      'Hold a direction and keep it held: the hero walks on after a sign and a door. Pots break with a hit-stop, and the iris is a transition of the game’s own.',
    load: () => import('./examples/rooms/main.js'),
  },
  {
    id: 'split-screen',
    title: 'Split screen',
    summary:
      'Two boats collect stars, by WASD, the arrows or a finger each. Tap an island in any view, or the minimap to drop a star. Scroll to zoom.',
    load: () => import('./examples/split-screen/main.js'),
  },
  {
    id: 'crowd',
    title: 'Crowd',
    summary:
      '300 agents share a flow field; roads are quick and water is slow. The leader shows its A* path, plain as dots and smoothed as a line. Tap to move the goal, and drag to paint walls.',
    load: () => import('./examples/crowd/main.js'),
  },
  {
    id: 'night-sounds',
    title: 'Positional sound',
    summary:
      'Walk past a fire, a pond and a bee, with headphones on. The camera hears, each ring shows a sound’s gain, and the music is streamed.',
    load: () => import('./examples/night-sounds/main.js'),
  },
];

const graphics: readonly Example[] = [
  {
    id: 'filter-gallery',
    title: 'Filter gallery',
    summary:
      'Every filter, live. Choose one and adjust it. Tap the fox for a hit flash, or pause to blur all the layers.',
    load: () => import('./examples/filter-gallery/main.js'),
  },
  {
    id: 'particles',
    title: 'Particles',
    summary: 'Fire, a galaxy, a fountain and a comet, with no image files. Click or tap for fireworks.',
    load: () => import('./examples/particles.js'),
  },
  {
    id: 'flag',
    title: 'Flag and trail',
    summary:
      'A waving flag is a mesh, and a firefly leaves a trail. Move the pointer or drag to lead it and stir the wind.',
    load: () => import('./examples/flag.js'),
  },
  {
    id: 'clipping',
    title: 'Clipping',
    summary:
      'A rectangle, a star mask within it, and a live copy through a shader. Only the dots that show can be tapped.',
    load: () => import('./examples/clipping.js'),
  },
  {
    id: 'sprite-files',
    title: 'Sprite files',
    summary:
      'An .aseprite file, an XML atlas and a libGDX atlas, with clips played by name. Tap or use the arrow keys to fetch the coin.',
    load: () => import('./examples/sprite-files/main.js'),
  },
  {
    id: 'text',
    title: 'Text',
    summary: 'Labels that wrap, run either way, carry outlines and shadows, and stay sharp as they grow.',
    load: () => import('./examples/text.js'),
  },
  {
    id: 'sharp-text',
    title: 'Sharp text',
    summary:
      'A distance-field font with outlines and shadows, sharp at any zoom. Drag, scroll or pinch, or use the arrows, Q and E to turn, and Z and X to zoom.',
    load: () => import('./examples/sharp-text/main.js'),
  },
  {
    id: 'sprites',
    title: '50,000 sprites',
    summary: 'Every one is a scene node that moves and turns on each frame, in one draw call.',
    load: () => import('./examples/sprites.js'),
  },
];

const userInterface: readonly Example[] = [
  {
    id: 'dialogue',
    title: 'Dialogue',
    summary:
      'Rich text with a typewriter, pictures, links and effects. Type any name, even [b]markup[/b]. Use the mouse, touch, or Tab and Enter.',
    minCanvasHeight: 480,
    load: () => import('./examples/dialogue/main.js'),
  },
  {
    id: 'inventory',
    title: 'Inventory',
    summary:
      'Drag items to the equipment slots, or pick one up with Enter or the pad and steer it with the arrows. Hover or hold for a tooltip.',
    load: () => import('./examples/inventory/main.js'),
  },
  {
    id: 'pixel-ui',
    title: 'Pixel-art options',
    summary:
      'A 320x180 screen in which every widget is a picture, with a bitmap font, notes of several lines and named key bindings.',
    load: () => import('./examples/pixel-ui/main.js'),
  },
  {
    id: 'settings',
    title: 'Settings screen',
    summary: 'Widgets that work by touch, mouse, keyboard and gamepad, and are mirrored for assistive technology.',
    minCanvasHeight: 480,
    load: () => import('./examples/settings/main.js'),
  },
  {
    id: 'saves',
    title: 'Save slots',
    summary:
      'Dig for gems, and keep the game in three slots that outlive the page. Its dice are saved too, so a load brings the same finds.',
    minCanvasHeight: 560,
    load: () => import('./examples/saves/main.js'),
  },
  {
    id: 'long-list',
    title: '100,000 rows',
    summary: 'A dozen recycled rows show them all. Drag, fling, scroll, or walk the list with the arrows or a pad.',
    load: () => import('./examples/long-list.js'),
  },
];

const input: readonly Example[] = [
  {
    id: 'dialogs',
    title: 'Dialogs',
    summary:
      'Drag them. Each comes to the front and never clicks through. Change priority, swallow and claim to see who hears what.',
    controlsHeight: 153,
    load: () => import('./examples/dialogs/main.js'),
  },
  {
    id: 'gestures',
    title: 'Gestures',
    summary: 'Tap, double-tap, hold, drag or flick a card. With two fingers, pinch and turn it.',
    load: () => import('./examples/gestures.js'),
  },
  {
    id: 'paint',
    title: 'Multi-touch paint',
    summary: 'Each finger has its own colour. A mouse is one more finger.',
    load: () => import('./examples/paint.js'),
  },
  {
    id: 'tilt',
    title: 'Tilt',
    summary: 'Tap once, then tilt your phone to roll the ball (motion needs HTTPS). On a desktop, use the arrow keys.',
    load: () => import('./examples/tilt.js'),
  },
];

const layers: readonly Example[] = [
  {
    id: 'hello',
    title: 'Hello',
    summary: 'One layer that takes events, polls keys and draws. Click, tap or use the arrow keys.',
    load: () => import('./examples/hello.js'),
  },
  {
    id: 'layer-stack',
    title: 'The layer stack',
    summary: 'Click, tap or type, and watch the event fall until a layer handles it or a modal blocks it.',
    controlsHeight: 198,
    load: () => import('./examples/layer-stack/main.js'),
  },
  {
    id: 'shapes',
    title: 'Renderer2D',
    summary: 'Textures and shapes through a camera. Drag or use WASD to pan, scroll or pinch to zoom, Q and E to turn.',
    load: () => import('./examples/shapes.js'),
  },
  {
    id: 'quads',
    title: 'Quad stress test',
    summary: 'Every quad is moved and submitted afresh on each frame, and they all share one draw call.',
    load: () => import('./examples/quads.js'),
  },
  {
    id: 'post-effect',
    title: 'Post effect',
    summary:
      'A scene is drawn into a framebuffer, then through a shader. Click for a ripple. Edit ripple.glsl, and run it.',
    load: () => import('./examples/post-effect/main.js'),
  },
  {
    id: 'cube',
    title: 'Raw WebGL cube',
    summary: 'Nothing but gl calls, under a 2D overlay. Drag to spin it; the button below throws the context away.',
    load: () => import('./examples/cube/main.js'),
  },
  {
    id: 'picking',
    title: '3D picking',
    summary:
      'Quads, circles, lines and text in 3D, picked by id. Click or tap a card. Drag to orbit, scroll or pinch to zoom, and right-drag to pan.',
    load: () => import('./examples/picking/main.js'),
  },
];

export const groups: readonly ExampleGroup[] = [
  { title: 'Games', examples: games },
  { title: 'Worlds', examples: worlds },
  { title: 'Graphics', examples: graphics },
  { title: 'Interface', examples: userInterface },
  { title: 'Input', examples: input },
  { title: 'Layers and WebGL', examples: layers },
];

export const catalog: readonly Example[] = groups.flatMap(({ examples }) => examples);
