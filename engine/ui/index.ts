export { NineSlice } from './base/nine-slice.js';
export type { ResolvedSkin, SkinState } from './base/resolve-skin.js';
export type { Skin, SkinPart, SkinPicture, SkinStates, Skins } from './base/skin.js';
export { setTheme, type Theme, themeOf } from './base/theme.js';
export { enableAccessibility } from './dom/accessibility-overlay.js';
export { type Drag, DragType } from './drag/drag.js';
export { Draggable, type DraggableOptions } from './drag/draggable.js';
export { type DropState, DropTarget, type DropTargetOptions } from './drag/drop-target.js';
export { clearFocus, focusedNode, focusNode } from './focus/focus.js';
export { type FindOptions, findAllByRole, findByRole, type SemanticNode, semanticTree } from './focus/semantic-tree.js';
export { type Direction, type Role, type SemanticState, type Semantics, semanticsOf } from './focus/semantics.js';
export { setSemantics } from './focus/set-semantics.js';
export { GestureListener } from './gestures/gesture-listener.js';
export type {
  DragGesture,
  GestureListenerOptions,
  GesturePhase,
  PinchGesture,
  SwipeGesture,
} from './gestures/gestures.js';
export { offerSize, preferredSizeOf } from './layout/child-sizes.js';
export { Grid, type GridOptions } from './layout/grid.js';
export { type Alignment, Column, type Justification, type LayoutOptions, Row } from './layout/layouts.js';
export { type PinOptions, pin, unpin } from './layout/pin.js';
export { Widget, type WidgetOptions, widgetStateOf } from './layout/widget.js';
export type { WidgetHooks } from './layout/widget-hooks.js';
export { skinOf } from './layout/widget-skin.js';
export type { WidgetState } from './layout/widget-state.js';
export { TextArea, type TextAreaOptions } from './text-field/text-area.js';
export { TextField, type TextFieldOptions } from './text-field/text-field.js';
export { Tooltip, type TooltipOptions } from './tooltip/tooltip.js';
export { Button, type ButtonOptions } from './widgets/button.js';
export { Caption, type CaptionOptions } from './widgets/caption.js';
export { ChoiceList, type ChoiceListOptions } from './widgets/choice-list.js';
export type { Choice } from './widgets/choices.js';
export { Dialog, type DialogChoice, type DialogOptions } from './widgets/dialog.js';
export { DropDown, type DropDownOptions } from './widgets/drop-down.js';
export type { RowCallbacks } from './widgets/list-recycler.js';
export { ListView, type ListViewOptions } from './widgets/list-view.js';
export { Menu, type MenuItem } from './widgets/menu.js';
export { Panel, type PanelOptions } from './widgets/panel.js';
export { ProgressBar, type ProgressBarOptions } from './widgets/progress-bar.js';
export { ScreenButton } from './widgets/screen-button.js';
export { ScreenStick } from './widgets/screen-stick.js';
export { ScrollView, type ScrollViewOptions } from './widgets/scroll-view.js';
export { Slider, type SliderOptions } from './widgets/slider.js';
export { type TabPage, Tabs, type TabsOptions } from './widgets/tabs.js';
export { Toggle, type ToggleOptions } from './widgets/toggle.js';
