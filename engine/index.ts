export type { Action } from './actions/action.js';
export { ease, repeat, repeatForever, reverse, sequence, spawn, speed } from './actions/composites.js';
export { call, delay, hide, removeSelf, show } from './actions/instants.js';
export { bezierBy, bezierTo, jumpBy, jumpTo, moveBy, moveTo, splineBy, splineTo } from './actions/motion.js';
export {
  blink,
  fadeIn,
  fadeOut,
  fadeTo,
  rotateBy,
  rotateTo,
  scaleBy,
  scaleTo,
  tintTo,
} from './actions/property-actions.js';
export type { RunningAction, Tag } from './actions/running-action.js';
export type { Timer, TimerCallback, TimerOptions } from './actions/timer.js';
export { type NumberProperties, type TweenOptions, tween } from './actions/tween.js';
export { unscaled } from './actions/unscaled.js';
export * from './assets/index.js';
export * from './audio/index.js';
export { enableBackKey } from './browser/back-key.js';
export type { CanvasWindowOptions } from './browser/canvas-options.js';
export { CanvasWindow } from './browser/canvas-window.js';
export { type EnableGamepadsOptions, enableGamepads } from './browser/gamepads.js';
export { restoreTarget, viewportOf } from './browser/given-target.js';
export { HtmlLayer, type HtmlLayerOptions } from './browser/html-layer.js';
export { HtmlOverlay } from './browser/html-overlay.js';
export { type AccelerationSource, enableAcceleration } from './browser/motion.js';
export { safeAreaOf } from './browser/safe-area.js';
export type { DesignSize, ScalePolicy } from './browser/view-layout.js';
export * from './built-in-schemas/index.js';
export { Collider, type ColliderOptions, type ColliderSettings, type Contact } from './collision/collider.js';
export type { ColliderBinding } from './collision/collider-binding.js';
export type { ColliderSource, MoveArea } from './collision/collider-source.js';
export { type CastHit, CollisionWorld } from './collision/collision-world.js';
export { convexShapes } from './collision/convex-shapes.js';
export { moveAndSlide } from './collision/move-and-slide.js';
export { boxShape, circleShape, polygonShape, type Shape } from './collision/shape.js';
export type { SlideOptions } from './collision/slide-options.js';
export type { Slide } from './collision/slide-result.js';
export type { AppSystem } from './core/app-system.js';
export { AppWindow, type EventCallback } from './core/app-window.js';
export { Application, type ApplicationOptions } from './core/application.js';
export {
  type AxisBinding,
  type Bindings,
  type ControlList,
  controlOf,
  type DirectionSet,
  directions,
  type VectorBinding,
} from './core/bindings.js';
export type { RenderStats } from './core/context-state.js';
export { type ControlNameOptions, controlName } from './core/control-name.js';
export { loadKeyboardLayout } from './core/device-labels.js';
export type { HeadlessWindowOptions } from './core/headless-window.js';
export { HeadlessWindow } from './core/headless-window.js';
export type { Control, Input } from './core/input.js';
export { type ButtonName, InputMap, type InputMapOptions } from './core/input-map.js';
export type { PadStyle } from './core/key-names.js';
export { Layer, type LayerOptions } from './core/layer.js';
export { addLayerHooks, type LayerHooks } from './core/layer-hooks.js';
export { LayerStack } from './core/layer-stack.js';
export { isLayerPushed, removeLayer } from './core/layer-stack-controller.js';
export type { Log, LogEntry, LogLevel } from './core/log.js';
export { pauseApp } from './core/pause-app.js';
export { prefersReducedMotion } from './core/reduced-motion.js';
export { isReplaying, isSeeking } from './core/replay-state.js';
export { resumePresses } from './core/resume-presses.js';
export { isResumed } from './core/resumed-events.js';
export { stepWithoutDrawing } from './core/step-without-drawing.js';
export * from './diagnostics/index.js';
export { AccelerationEvent, BackPressedEvent } from './events/device-events.js';
export { EngineEvent, EventCategory, type Modifiers } from './events/event.js';
export { type EventClass, EventDispatcher } from './events/event-dispatcher.js';
export type { GamepadControl } from './events/gamepad-controls.js';
export {
  GamepadCancelledEvent,
  GamepadConnectedEvent,
  GamepadDisconnectedEvent,
  GamepadInputEvent,
  GamepadMovedEvent,
  GamepadPressedEvent,
  GamepadReleasedEvent,
} from './events/gamepad-events.js';
export { HtmlActionEvent } from './events/html-action-event.js';
export type { KeyCode } from './events/key-code.js';
export {
  KeyCancelledEvent,
  KeyEvent,
  KeyPressedEvent,
  KeyReleasedEvent,
  KeyRepeatedEvent,
  KeyTypedEvent,
} from './events/key-events.js';
export {
  HoverEndedEvent,
  MOUSE_ID,
  type MouseButton,
  MouseButtonCancelledEvent,
  MouseButtonPressedEvent,
  MouseButtonReleasedEvent,
  MouseMovedEvent,
  MouseScrolledEvent,
} from './events/mouse-events.js';
export {
  PointerCancelledEvent,
  PointerInputEvent,
  PointerMovedEvent,
  PointerPressedEvent,
  PointerReleasedEvent,
} from './events/pointer-events.js';
export type { ScreenControl } from './events/screen-control.js';
export { ScreenControlEvent } from './events/screen-control-event.js';
export { TouchBeganEvent, TouchCancelledEvent, TouchEndedEvent, TouchMovedEvent } from './events/touch-events.js';
export { AccessibilityEvent, TextEditedEvent } from './events/ui-events.js';
export {
  ContextLostEvent,
  ContextRestoredEvent,
  WindowCloseEvent,
  WindowEvent,
  WindowFocusEvent,
  WindowHiddenEvent,
  WindowLostFocusEvent,
  WindowRedrawEvent,
  WindowResizeEvent,
  WindowShownEvent,
} from './events/window-events.js';
export * from './filters/index.js';
export * from './formats/index.js';
export { type StateChange, type StateHook, StateMachine } from './fsm/state-machine.js';
export type { AttributeType, BufferLayout } from './gl/buffer-layout.js';
export { IndexBuffer, UniformBuffer, VertexBuffer } from './gl/buffers.js';
export { cropTexture } from './gl/crop-texture.js';
export type { DrawOptions } from './gl/draw-range.js';
export { canRenderTo } from './gl/format-support.js';
export { Framebuffer, type FramebufferOptions } from './gl/framebuffer.js';
export type { RawTextureSource, TexelSource } from './gl/raw-source.js';
export { RawTexture, type RawTextureOptions } from './gl/raw-texture.js';
export { Shader, type ShaderOptions, type Uniforms } from './gl/shader.js';
export { replaceShaderSource } from './gl/shader-edits.js';
export { ShaderLibrary } from './gl/shader-library.js';
export { Texture, type TextureOptions } from './gl/texture.js';
export type { TexelArray, TextureFormat } from './gl/texture-formats.js';
export { type TextureMapping, textureMappingOf } from './gl/texture-mapping.js';
export { sliceTexture, type TextureLike, TextureRegion, type TextureRegionOptions } from './gl/texture-region.js';
export type { PaintedSource, PixelSource, TextureSource } from './gl/texture-source.js';
export { VertexArray } from './gl/vertex-array.js';
export * from './ldtk/index.js';
export * from './lights/index.js';
export { Affine } from './math/affine.js';
export { type Color, mixColors, rgb } from './math/color.js';
export { type Curve, type CurveName, easing } from './math/easing.js';
export { exp, ln, pow } from './math/powers.js';
export { Random } from './math/random.js';
export { forkRandom, type RandomState, restoreRandom, saveRandom } from './math/random-state.js';
export { Ray, type RayHit } from './math/ray.js';
export type { Insets } from './math/rect.js';
export { Rect, type RectLike } from './math/rect.js';
export { clamp, lerp, wrapAngle } from './math/scalar.js';
export { acos, asin, atan2, cos, sin, tan } from './math/trigonometry.js';
export { directionBetween, distance, magnitude, type Size, type Vector2 } from './math/vector.js';
export * from './particles/index.js';
export * from './pathfinding/index.js';
export * from './positional-sound/index.js';
export type { BlendMode } from './renderer/blend-mode.js';
export type { Camera } from './renderer/camera.js';
export { CameraController } from './renderer/camera-controller.js';
export type { GlyphImage, GlyphRun } from './renderer/glyph-run.js';
export type { Graphics, RectStyle, TilingStyle } from './renderer/graphics.js';
export { OrthographicCamera } from './renderer/orthographic-camera.js';
export { PerspectiveCamera, type ProjectedPoint, type Vector3 } from './renderer/perspective-camera.js';
export { drawPolygon, drawPolyline } from './renderer/polygons.js';
export { Renderer2D } from './renderer/renderer-2d.js';
export * from './renderer3d/index.js';
export * from './rich-text/index.js';
export * from './saves/index.js';
export { type FitCameraOptions, fitCamera } from './scene/camera-fit.js';
export { type CameraShake, type ShakeCameraOptions, shakeCamera } from './scene/camera-shake.js';
export { snapToTexels } from './scene/camera-snap.js';
export type { FollowOptions } from './scene/camera-tracker.js';
export { type ChangeSceneOptions, changeScene, type SceneChange } from './scene/change-scene.js';
export { addCollider, collidersOf, collisionsOf, type NodeColliderOptions } from './scene/collisions.js';
export { Drawing, type DrawingOptions } from './scene/drawing/drawing.js';
export type { Gradient, GradientOptions } from './scene/drawing/gradient.js';
export {
  LinearGradient,
  type LinearGradientOptions,
  RadialGradient,
  type RadialGradientOptions,
} from './scene/drawing/gradient-kinds.js';
export type { GradientStop } from './scene/drawing/gradient-stops.js';
export type { RetainedGraphics } from './scene/drawing/retained-graphics.js';
export type { Triangles } from './scene/drawing/triangles.js';
export { setBackdropFilters } from './scene/effects/backdrop-filters.js';
export { Filter, type FilterPass } from './scene/effects/filter.js';
export { type FollowNodesOptions, followNodes, type NodeFraming } from './scene/follow-nodes.js';
export { changedNodesSince } from './scene/graph/changed-nodes.js';
export { Component } from './scene/graph/component.js';
export { isListening, Listener, listenersOf, MENU_PRIORITY } from './scene/graph/listener.js';
export type { ListenerHooks } from './scene/graph/listener-hooks.js';
export {
  callGuarded,
  childAt,
  compareSiblings,
  copyLocalTransform,
  copyWorldTransform,
  isResizable,
  localBoundsOf,
  placeCorner,
  sceneVersionOf,
  setChecksumValues,
  setLocalBounds,
  worldOpacityOf,
} from './scene/graph/node-access.js';
export type { ChecksumValues } from './scene/graph/node-data.js';
export type { NodeOptions } from './scene/graph/node-options.js';
export { applyOptions } from './scene/graph/node-options.js';
export { hitTestInView, parallaxOffsetOf } from './scene/graph/parallax-access.js';
export { insertChild, type NodePlacement, placementOf, reparent, restorePlacement } from './scene/graph/placement.js';
export { finishPostponedWork, postponeWork } from './scene/graph/postponed-work.js';
export { pressHandlingOf } from './scene/graph/press-handling.js';
export type { SceneEvent, SceneTouch } from './scene/graph/scene-event.js';
export { SceneNode } from './scene/graph/scene-node.js';
export type { ScenePress } from './scene/graph/scene-press.js';
export { transformVersionOf, translateInWorld } from './scene/graph/translate.js';
export {
  AccelerationListener,
  type AccelerationListenerOptions,
  CustomListener,
} from './scene/input/event-listeners.js';
export { GamepadListener, type GamepadListenerOptions, type GamepadPress } from './scene/input/gamepad-listener.js';
export { KeyboardListener, type KeyboardListenerOptions } from './scene/input/keyboard-listener.js';
export {
  HoverListener,
  type HoverListenerOptions,
  MouseListener,
  type MouseListenerOptions,
  type MousePress,
} from './scene/input/mouse-listeners.js';
export {
  TouchAllAtOnceListener,
  type TouchAllAtOnceListenerOptions,
  TouchOneByOneListener,
  type TouchOneByOneListenerOptions,
} from './scene/input/touch-listeners.js';
export { Emissive, type EmissiveOptions, Unlit } from './scene/lighting/emission.js';
export { type LightMapSource, type LightMapView, removeLightMap, setLightMap } from './scene/lighting/light-map.js';
export { setNormalMap } from './scene/lighting/normal-maps.js';
export { AnimationClip, type AnimationClipOptions, type AnimationFrame } from './scene/nodes/animation-clip.js';
export { ClipNode, type ClipNodeOptions } from './scene/nodes/clip-node.js';
export { ColorFill, type ColorFillOptions } from './scene/nodes/color-fill.js';
export { DrawNode, type RetainOnDrawOptions, retainOnDraw } from './scene/nodes/draw-node.js';
export { drawToFramebuffer } from './scene/nodes/draw-to-framebuffer.js';
export { flash } from './scene/nodes/flash.js';
export { alignToTexels, Label, type LabelOptions } from './scene/nodes/label.js';
export { Mesh, type MeshOptions, type MeshTriangles } from './scene/nodes/mesh.js';
export { type PlayClipOptions, playClip } from './scene/nodes/play-clip.js';
export {
  RenderTextureNode,
  type RenderTextureNodeOptions,
} from './scene/nodes/render-texture-node.js';
export { ShapeNode, type ShapeStyle } from './scene/nodes/shape-node.js';
export { ColorNode, DrawableNode, type QuadOptions, Sprite } from './scene/nodes/sprite.js';
export { SpriteShader, type SpriteShaderOptions } from './scene/nodes/sprite-shader.js';
export { Parallax, type ParallaxOptions } from './scene/parallax.js';
export { renderInTexels } from './scene/render-in-texels.js';
export { replaceScene } from './scene/replace-scene.js';
export type { SceneCamera } from './scene/scene-camera.js';
export { SceneLayer } from './scene/scene-layer.js';
export { SceneSystem } from './scene/scene-system.js';
export type { SceneView, SceneViewOptions } from './scene/scene-view.js';
export { settleCamera } from './scene/settle-camera.js';
export { Trail, type TrailOptions } from './scene/trail.js';
export type { Transition } from './scene/transition.js';
export { fadeTransition, slideTransition } from './scene/transitions.js';
export * from './scene-files/index.js';
export * from './schema/index.js';
export * from './text/index.js';
export * from './tilemap/index.js';
export * from './ui/index.js';
