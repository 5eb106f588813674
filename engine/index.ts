export { enableBackKey } from './browser/back-key.js';
export type { CanvasWindowOptions } from './browser/canvas-options.js';
export { CanvasWindow } from './browser/canvas-window.js';
export { type AccelerationSource, enableAcceleration } from './browser/motion.js';
export type { DesignSize, ScalePolicy } from './browser/view-layout.js';
export { AppWindow, type EventCallback } from './core/app-window.js';
export { Application, type ApplicationOptions } from './core/application.js';
export { HeadlessWindow } from './core/headless-window.js';
export type { Control, Input } from './core/input.js';
export { Layer, type LayerOptions } from './core/layer.js';
export { LayerStack } from './core/layer-stack.js';
export type { Log, LogEntry, LogLevel } from './core/log.js';
export { AccelerationEvent, BackPressedEvent } from './events/device-events.js';
export { EngineEvent, EventCategory, type Modifiers } from './events/event.js';
export { type EventClass, EventDispatcher } from './events/event-dispatcher.js';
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
export { TouchBeganEvent, TouchCancelledEvent, TouchEndedEvent, TouchMovedEvent } from './events/touch-events.js';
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
export type { AttributeType, BufferLayout } from './gl/buffer-layout.js';
export { IndexBuffer, UniformBuffer, VertexBuffer } from './gl/buffers.js';
export { Framebuffer, type FramebufferOptions } from './gl/framebuffer.js';
export { Shader, type ShaderOptions, type Uniforms } from './gl/shader.js';
export { replaceShaderSource } from './gl/shader-edits.js';
export { ShaderLibrary } from './gl/shader-library.js';
export { Texture, type TextureOptions } from './gl/texture.js';
export { sliceTexture, type TextureLike, TextureRegion, type TextureRegionOptions } from './gl/texture-region.js';
export type { PaintedSource, PixelSource, TextureSource } from './gl/texture-source.js';
export { VertexArray } from './gl/vertex-array.js';
export { Affine } from './math/affine.js';
export { type Color, mixColors, rgb } from './math/color.js';
export { exp, ln, pow } from './math/powers.js';
export { Random } from './math/random.js';
export { Rect, type RectLike } from './math/rect.js';
export { clamp, lerp, wrapAngle } from './math/scalar.js';
export { acos, asin, atan2, cos, sin, tan } from './math/trigonometry.js';
export { direction, distance, magnitude, type Size, type Vector2 } from './math/vector.js';
export type { BlendMode } from './renderer/blend-mode.js';
export type { Camera } from './renderer/camera.js';
export { CameraController } from './renderer/camera-controller.js';
export { OrthographicCamera } from './renderer/orthographic-camera.js';
export { PerspectiveCamera, type Vector3 } from './renderer/perspective-camera.js';
export { drawPolygon, drawPolyline } from './renderer/polygons.js';
export type { RenderStats } from './renderer/quad-queue.js';
export { type RectStyle, Renderer2D, type TileStyle } from './renderer/renderer-2d.js';
