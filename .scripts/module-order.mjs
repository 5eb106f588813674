// A bundler lays modules out in the order that it meets them, each after its own imports. gzip looks back only 32 kB and
// pays less for a near repeat, so a bundle is smaller when the files that use the same words lie together.

/** The files that most apps bundle, a subject to a line. Their imports come with them, and all other files follow. */
const FIRST_FILES = [
  'events/window-events events/key-events events/mouse-events',
  'core/press-phase core/check-event core/active-press events/touch-events',
  'math/rect core/layer-stack core/frame-loop core/input core/event-router core/app-window',
  'math/color math/random core/log',
  'core/frame-stepper core/system-list core/layer-stack-controller core/application events/event-dispatcher',
  'browser/cleanup browser/touch-source browser/focus browser/mouse browser/keys',
  'browser/context-pool browser/canvas-options browser/size browser/css-box browser/canvas-window',
  'gl/texture-source gl/program gl/texture-region gl/texture-ring',
  'renderer/quad-indices renderer/quad-buffer renderer/graphics gl/data-texture renderer/batch-submitter renderer/renderer-2d',
].flatMap((subject) => subject.split(' '));

/**
 * Returns the package's index, starting with statements that export nothing and only set the order.
 * @param scripts A map whose keys are the paths of the compiled files. A listed file that has gone is skipped.
 */
export function withModuleOrder(index, scripts) {
  const files = FIRST_FILES.filter((file) => scripts.has(`engine/${file}.js`));
  return files.map((file) => `export {} from "./${file}.js";\n`).join('') + index;
}
