import { removeLayer } from '../../core/layer-stack-controller.js';
import type { Size } from '../../math/vector.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { asTransient } from '../../scene/graph/transient-nodes.js';
import { Label } from '../../scene/nodes/label.js';
import { versions } from '../../text/platform-metrics.js';
import { onEachEnter } from '../base/lifecycle.js';
import { checkString } from '../base/node-utils.js';
import type { ResolvedSkin } from '../base/resolve-skin.js';
import { type Theme, themeOf } from '../base/theme.js';
import { insetRect, paddedSize, placeOnPixels, themeLength } from '../base/theme-lengths.js';
import { isOperable } from '../focus/semantics.js';
import { finishWidget, type WidgetOptions, widgetStateOf } from '../layout/widget.js';
import { onDrawOf } from '../layout/widget-appearance.js';
import type { WidgetHooks } from '../layout/widget-hooks.js';
import { resizeChildWidgets } from '../layout/widget-layout.js';
import { ChoiceList } from './choice-list.js';
import { type Choice, type Choices, choiceWith, copyChoices } from './choices.js';
import { Clickable, clickableHooks, clickableSkinOf, shade, shadeLevelOf } from './clickable.js';
import { PopupList } from './popup-list.js';
import { drawBorder, drawBox, drawDownArrow, paddingOf, rectAround, styleLabelOn } from './widget-drawing.js';

/** Starting values for a `DropDown`. */
export interface DropDownOptions<Value> extends WidgetOptions {
  /** The value that starts selected. None by default. */
  value?: Value;
  /** See `DropDown.placeholder`. */
  placeholder?: string;
  /** See `DropDown.onChange`. */
  onChange?(value: Value): void;
}

/** A text and the selected choice, on a button that opens a list of all the choices. */
export class DropDown<const Value = string> extends Clickable {
  static readonly #onDraw = /* @__PURE__ */ onDrawOf(DropDown);
  static readonly #hooks: WidgetHooks<DropDown<unknown>> = /* @__PURE__ */ clickableHooks<DropDown<unknown>>({
    semantics: (self) => ({
      role: 'combobox',
      get value() {
        return self.#selected?.text ?? '';
      },
      get expanded() {
        return self.isExpanded;
      },
    }),
    measure(theme) {
      const [skin, opacity] = [this.#skin, widgetStateOf(this).contentOpacity];
      const name = styleLabelOn(skin, this._label, theme, theme.mutedText, opacity);
      styleLabelOn(skin, this.#valueLabel, theme, this.#selected ? theme.text : theme.mutedText, opacity);
      const parts = [name.width, this.#widestText(theme), this.#arrowSize(theme).width].filter((width) => width > 0);
      const width = parts.reduce((sum, each) => sum + theme.spacing + each);
      const size = paddedSize(
        { width, height: Math.max(name.height, this.#valueLabel.height) },
        paddingOf(skin, theme),
      );
      return { width: size.width, height: Math.max(theme.controlHeight, size.height) };
    },
    arrange(box, theme) {
      resizeChildWidgets(this);
      const [skin, value] = [this.#skin, this.#valueLabel];
      const { x, right, center } = insetRect(box, paddingOf(skin, theme));
      const middle = center.y - (skin?.textOffset ?? 0);
      const left = this.text ? right - this.#arrowSize(theme).width - theme.spacing - value.width : x;
      placeOnPixels(theme, box, this._label, x, middle - this._label.height / 2);
      placeOnPixels(theme, box, value, left, middle - value.height / 2);
    },
  });

  /** Called when the user selects another choice, but not when you set `value`. The list has begun to close by then. */
  onChange: DropDownOptions<Value>['onChange'] = undefined;
  readonly #valueLabel = this.addChild(asTransient(new Label('')));
  #choices: readonly Choice<Value>[];
  #selected: Choice<Value> | undefined;
  #placeholder = '';
  #open: { readonly popup: PopupList; readonly list: ChoiceList<Value> } | undefined;
  /** The width of the widest text, and what it was measured for. */
  #widest: { readonly width: number; readonly theme: Theme; readonly fonts: number } | undefined;

  /** @param text Says what is being chosen. With `''`, give an `accessibleName`. */
  constructor(text: string, choices: Choices<Value>, options?: DropDownOptions<NoInfer<Value>>) {
    super(text, DropDown.#hooks);
    this.#choices = copyChoices('DropDown', choices);
    widgetStateOf(this).retainOnDraw(DropDown.#onDraw, () => shadeLevelOf(this) + (this.isExpanded ? 4 : 0));
    onEachEnter(this, () => () => this.close());
    finishWidget(this, options);
  }

  /** Setting them closes the list. It keeps `value` if one of the new choices has it, and otherwise selects none. */
  get choices(): readonly Choice<Value>[] {
    return this.#choices;
  }

  set choices(choices: Choices<Value>) {
    this.#choices = copyChoices('dropDown.choices', choices);
    this.#widest = undefined;
    this.#select(this.#choices.find(({ value }) => Object.is(value, this.value)));
    this.close();
  }

  /** The selected choice's value, or undefined for none. */
  get value(): Value | undefined {
    return this.#selected?.value;
  }

  set value(value: Value | undefined) {
    this.#select(choiceWith('dropDown.value', this.#choices, value));
    if (this.#open) this.#open.list.value = value;
  }

  /** The text that shows while no choice is selected. */
  get placeholder(): string {
    return this.#placeholder;
  }

  set placeholder(placeholder: string) {
    this.#placeholder = checkString('dropDown.placeholder', placeholder);
    this.#widest = undefined;
    this.#select(this.#selected);
  }

  /** Whether the list is open. */
  get isExpanded(): boolean {
    return this.#open !== undefined;
  }

  /** Opens the list, as a click does. It does nothing if there are no choices, or the user could not operate the widget. */
  open(): void {
    const { scene } = this;
    const isInReach = scene?.isAttached && !scene.app.layers.isCovered(scene) && isOperable(this);
    if (!isInReach || this.#open || this.#choices.length === 0) return;
    const onChoose = (value: Value): void => {
      const isNew = this.#open?.list === list && popup.canChoose && !Object.is(value, this.value);
      this.close();
      if (!isNew) return;
      this.value = value;
      this.onChange?.(value);
    };
    const list = new ChoiceList<Value>(this.accessibleName, this.#choices, { value: this.value, onChoose });
    const popup = new PopupList(this, list, () => this.#open?.popup === popup && this.close());
    this.#open = { popup, list };
    this.layOut();
    scene.app.pushOverlay(popup);
  }

  /** Closes the list, if it is open, and changes no value. */
  close(): void {
    const popup = this.#open?.popup;
    if (!popup) return;
    this.#open = undefined;
    this.layOut();
    removeLayer(popup);
  }

  override onDraw(renderer: Renderer2D): void {
    const [theme, box, skin, arrowSkin] = [themeOf(this), localBoundsOf(this), this.#skin, this.#arrowSkin];
    const style = { cornerRadius: theme.cornerRadius, opacity: widgetStateOf(this).contentOpacity };
    if (skin) skin.draw(renderer, box);
    else {
      drawBox(renderer, box, shade(this, theme.control), style);
      drawBorder(renderer, box, theme.border, theme, style);
    }
    const size = this.#arrowSize(theme);
    const { right, center } = insetRect(box, paddingOf(skin, theme));
    const arrow = rectAround(theme, box, { x: right - size.width / 2, y: center.y - (skin?.textOffset ?? 0) }, size);
    if (arrowSkin) arrowSkin.draw(renderer, arrow);
    else drawDownArrow(renderer, theme, arrow, skin?.textColor ?? theme.text, style.opacity);
  }

  /** @internal */
  _activate(): void {
    this.open();
  }

  get #skin(): ResolvedSkin | undefined {
    // A button's `checked` look is a primary button's, which does not suit an open list.
    return clickableSkinOf(this, 'dropDown', this.isExpanded && themeOf(this).skins?.dropDown !== undefined);
  }

  get #arrowSkin(): ResolvedSkin | undefined {
    return clickableSkinOf(this, 'dropDownArrow', this.isExpanded);
  }

  #arrowSize(theme: Theme): Size {
    const height = themeLength(theme, 8);
    return this.#arrowSkin ?? { width: 2 * height - (theme.pixelSize ?? 0), height };
  }

  #select(choice: Choice<Value> | undefined): void {
    this.#selected = choice;
    this.#valueLabel.text = choice?.text ?? this.#placeholder;
    this.layOut();
  }

  /** The widget has room for any choice, so that choosing does not move its neighbours. */
  #widestText(theme: Theme): number {
    if (this.#widest?.theme === theme && this.#widest.fonts === versions.fonts) return this.#widest.width;
    const label = new Label(this.#placeholder, { font: theme.font, fontSize: theme.fontSize });
    let { width } = label;
    for (const { text } of this.#choices) width = Math.max(width, Object.assign(label, { text }).width);
    this.#widest = { width, theme, fonts: versions.fonts };
    return width;
  }
}
