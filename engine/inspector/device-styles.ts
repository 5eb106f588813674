/** On a small screen the panel leaves at least half of the page to the game. For a finger, each target is 44 px. */
export const DEVICE_STYLES = `
@media (max-height: 500px) {
  .lil-gui.hazel-inspector.lil-auto-place { --width: min(340px, 45vw); right: env(safe-area-inset-right); }
}
@media (max-width: 600px) and (orientation: portrait) {
  .lil-gui.hazel-inspector.lil-auto-place {
    --width: 100%; top: auto; right: 0; bottom: 0; max-height: 45%; padding-bottom: env(safe-area-inset-bottom);
  }
}
@media (pointer: coarse) {
  .lil-gui.hazel-inspector.lil-root, .lil-gui.hazel-inspector.lil-root .lil-gui {
    --widget-height: 44px; --title-height: 44px; --checkbox-size: 44px; --spacing: 4px;
  }
  .hazel-inspector.lil-root :is(button, input, select, textarea) { min-width: 44px; min-height: 44px; }
  .hazel-inspector.lil-root .hz-row { flex-wrap: wrap; }
  .hazel-inspector.lil-root .hz-row :is(button, input) { min-width: 60px; }
  .hazel-inspector.lil-root .hz-item button:first-child:not(:last-child) { flex-basis: 44px; text-align: center; }
  .hazel-inspector .hz-text { font-size: 12px; }
}
`;
