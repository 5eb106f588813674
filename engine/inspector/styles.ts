/** On top of lil-gui's own. They also undo what a page commonly sets on every button. */
export const STYLES = `
.hazel-inspector, .hazel-inspector .lil-gui {
  --background-color: #151a24; --title-background-color: #0d1017; --widget-color: #283040; --hover-color: #343e52;
  --focus-color: #3f4b63; --text-color: #d9dfec; --number-color: #73d0ff; --string-color: #bae67e; --name-width: 40%;
}
.lil-gui.hazel-inspector { --width: min(340px, 100vw); box-shadow: 0 2px 16px #0008; }
.lil-gui.hazel-inspector:not(.lil-auto-place) { position: relative; }
.hazel-inspector button { display: block; min-width: 0; min-height: 0; }
.hazel-inspector .lil-title { border-radius: 0; }
.hazel-inspector.lil-root > .lil-title { flex: none; width: calc(100% - var(--title-height)); }
.hazel-inspector.lil-root > .hz-close {
  position: absolute; top: 0; right: 0; width: var(--title-height); height: var(--title-height); border: 0;
  border-radius: 0; background: var(--title-background-color); color: inherit; font: inherit; text-align: center; cursor: pointer;
}
.hazel-inspector.lil-root > .hz-close:hover { background: var(--hover-color); }
.hazel-inspector .lil-controller.lil-disabled { opacity: 0.85; }
.hazel-inspector .lil-controller.lil-disabled input { background: none; }
.hazel-inspector .hz-row { display: flex; gap: 4px; margin: 4px; }
.hazel-inspector .hz-row button {
  flex: 1; height: 22px; border: 0; border-radius: 2px; background: var(--widget-color); color: inherit;
  font: inherit; text-align: center; cursor: pointer;
}
.hazel-inspector .hz-row button:hover { background: var(--hover-color); }
.hazel-inspector .hz-row button:disabled { opacity: 0.45; cursor: default; }
.hazel-inspector .hz-row button[aria-pressed=true] { background: #ffb454; color: #151a24; }
.hazel-inspector button:focus-visible { outline: 1px solid #ffb454; outline-offset: -1px; }
.hazel-inspector .hz-note { margin: 6px 4px; line-height: 1.4; color: #a9b3c7; white-space: pre-wrap; overflow-wrap: anywhere; }
.hazel-inspector .hz-note:empty { display: none; }
.hazel-inspector .hz-problem { color: #ff9c8f; }
.hazel-inspector .lil-gui.hz-untitled.hz-untitled > .lil-title { display: none; }
.hazel-inspector .lil-gui.hz-untitled.hz-untitled > .lil-children { margin: 0; border: 0; }
.hazel-inspector .hz-untitled .lil-controller { margin: 4px 0; }
.hazel-inspector .hz-property .lil-name { width: var(--name-width); overflow: hidden; text-overflow: ellipsis; }
.hazel-inspector .hz-inner .lil-name { padding-left: 10px; color: #a9b3c7; }
.hazel-inspector .hz-unset input[type=text] { color: #a9b3c7; font-style: italic; }
.hazel-inspector .hz-unit { padding-left: 3px; color: #a9b3c7; }
.hazel-inspector .hz-property input[type=range] { flex: 0 0 60%; min-width: 0; margin-right: 4px; background: none; accent-color: var(--number-color); }
.hazel-inspector .hz-property textarea {
  width: 100%; padding: 3px; border: 0; border-radius: 2px; outline: 0; background: var(--widget-color);
  color: var(--string-color); font: inherit; line-height: 1.3; resize: vertical;
}
.hazel-inspector .hz-property textarea:focus { background: var(--focus-color); }
.hazel-inspector .hz-list { max-height: 210px; margin: 4px; overflow: auto; scrollbar-width: thin; }
.hazel-inspector .hz-item { display: flex; }
.hazel-inspector .hz-item button {
  width: auto; height: 18px; border: 0; background: none; color: inherit; font: inherit; text-align: left;
  white-space: pre; cursor: pointer;
}
.hazel-inspector .hz-item button:first-child { flex: 0 0 14px; }
.hazel-inspector .hz-item button:last-child { flex: 1; }
.hazel-inspector .hz-item:hover { background: var(--widget-color); }
.hazel-inspector .hz-selected button { color: #ffb454; }
.hazel-inspector .hz-faint { opacity: 0.6; }
.hazel-inspector .hz-text { font: 10px/1.5 var(--font-family-mono); white-space: pre-wrap; overflow-wrap: anywhere; user-select: text; }
.hazel-inspector .hz-event { padding: 3px 0; border-top: 1px solid var(--widget-color); }
.hazel-inspector .hz-event div { padding-left: 6ch; text-indent: -6ch; }
.hazel-inspector .hz-event div + div { color: #a9b3c7; }
.hazel-inspector .hz-event div.hz-stop { color: #ffb454; }
.hazel-inspector .hz-graph { display: block; width: calc(100% - 8px); height: 64px; margin: 4px; border-radius: 2px; outline: 0; background: #0d1017; }
.hazel-inspector .hz-key { display: flex; gap: 6px; align-items: center; margin: 3px 4px; white-space: pre; }
.hazel-inspector .hz-key i { flex: 0 0 8px; height: 8px; }
.hazel-inspector .hz-key span { flex: 1; overflow: hidden; text-overflow: ellipsis; line-height: 1.3; }
`;
