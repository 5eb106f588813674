/** The strip of marks is inset by half of the slider's thumb, so that the thumb's middle meets a mark. */
export const TIMELINE_STYLES = `
.hazel-inspector .hz-timeline { margin: 4px; padding-top: 4px; border-radius: 2px; background: #0d1017; }
.hazel-inspector .hz-marks { display: block; width: calc(100% - 12px); height: 21px; margin: 0 6px; outline: 0; }
.hazel-inspector input.hz-slider { display: block; width: 100%; height: 24px; margin: 0; padding: 0; appearance: none; background: linear-gradient(#3f4b63, #3f4b63) center / 100% 4px no-repeat; cursor: ew-resize; }
.hazel-inspector .hz-slider::-webkit-slider-thumb { appearance: none; width: 12px; height: 18px; border-radius: 2px; background: #d9dfec; }
.hazel-inspector .hz-slider::-moz-range-thumb { width: 12px; height: 18px; border: 0; border-radius: 2px; background: #d9dfec; }
.hazel-inspector .hz-slider:focus-visible { outline: 1px solid #ffb454; outline-offset: -1px; }
.hazel-inspector input.hz-frame { flex: 1; min-width: 0; height: 22px; padding: 0 4px; color: var(--number-color); }
.hazel-inspector .hz-legend { color: #a9b3c7; }
`;
