import { checkPositive } from '../../checks/checks.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { asTransient } from '../../scene/graph/transient-nodes.js';
import { ancestorsOf, checkString } from '../base/node-utils.js';
import { noteUiChange } from '../base/ui-version.js';
import { focusNode } from '../focus/focus.js';
import { semanticsByScene } from '../focus/scene-semantics.js';
import { type JumpKey, scrolls } from '../focus/semantics.js';
import { mergeSemantics } from '../focus/set-semantics.js';
import { Column, type LayoutOptions } from '../layout/layouts.js';
import { finishWidget, widgetStateOf } from '../layout/widget.js';
import { ChoiceRow } from './choice-row.js';
import { type Choice, type Choices, choiceWith, copyChoices } from './choices.js';

/** Starting values for a `ChoiceList`. */
export interface ChoiceListOptions<Value> extends LayoutOptions {
  /** The value that starts selected. None by default. */
  value?: Value;
  /** The width at which the choices' texts wrap, in the list's own units. */
  wrapWidth?: number;
  /** See `ChoiceList.onChange`. */
  onChange?(value: Value): void;
  /** See `ChoiceList.onChoose`. */
  onChoose?(value: Value): void;
}

/** A column of choices, of which at most one is selected. The arrows only move focus, so looking chooses nothing. */
export class ChoiceList<const Value = string> extends Column {
  /** Called when the user selects another choice, but not when you set `value`. */
  onChange: ChoiceListOptions<Value>['onChange'] = undefined;
  /** Called each time that the user chooses, even the choice that was selected already. It follows `onChange`. */
  onChoose: ChoiceListOptions<Value>['onChoose'] = undefined;
  /** @internal */
  readonly _rowWrapWidth: number;
  #choices: readonly Choice<Value>[] = [];
  #rows: ChoiceRow<Value>[] = [];
  #selected: ChoiceRow<Value> | undefined;
  /** The one row that can take focus. Tab then passes the whole list in one step. */
  #entry: ChoiceRow<Value> | undefined;

  /** @param accessibleName What is being chosen. The name is not shown. */
  constructor(
    accessibleName: string,
    choices: Choices<Value>,
    { wrapWidth, ...options }: ChoiceListOptions<NoInfer<Value>> = {},
  ) {
    checkString('ChoiceList: the name, which comes before the choices,', accessibleName);
    super([], { gap: 0 });
    this._rowWrapWidth = wrapWidth === undefined ? Infinity : checkPositive('ChoiceList: wrapWidth', wrapWidth);
    mergeSemantics(this, { role: 'listbox', _jump: (_, key) => this.#jump(key) });
    this.#setChoices('ChoiceList', choices);
    finishWidget(this, { accessibleName, ...options });
  }

  /** Setting them keeps `value` if one of the new choices has it, and otherwise selects none. */
  get choices(): readonly Choice<Value>[] {
    return this.#choices;
  }

  set choices(choices: Choices<Value>) {
    this.#setChoices('choiceList.choices', choices);
  }

  /** The selected choice's value, or undefined for none. */
  get value(): Value | undefined {
    return this.#selected?.choice.value;
  }

  set value(value: Value | undefined) {
    const choice = choiceWith('choiceList.value', this.#choices, value);
    this.#select(this.#rows.find((row) => row.choice === choice));
    // Focus stays where the user has put it.
    if (!this.#hasFocus) this.#resetEntry();
  }

  get #hasFocus(): boolean {
    const focus = this.scene && semanticsByScene.get(this.scene)?.focus;
    return focus !== undefined && focus === this.#entry;
  }

  #setChoices(call: string, choices: Choices<Value>): void {
    const copies = copyChoices(call, choices);
    const [old, value, hadFocus] = [this.#rows, this.value, this.#hasFocus];
    const focused = hadFocus ? this.#entry?.choice.value : undefined;
    const rowWith = (wanted: Value | undefined): ChoiceRow<Value> | undefined =>
      this.#rows.find(({ choice }) => Object.is(choice.value, wanted));
    this.#choices = copies;
    this.#rows = copies.map((choice) => this.#createRow(choice));
    for (const row of old) row.removeFromParent();
    for (const row of this.#rows) this.addChild(asTransient(row));
    this.#select(rowWith(value));
    this.#resetEntry();
    this.layOut();
    if (hadFocus) this.#focus(rowWith(focused)?.enabled ? rowWith(focused) : this.#entry);
  }

  #createRow(choice: Choice<Value>): ChoiceRow<Value> {
    const row: ChoiceRow<Value> = new ChoiceRow(choice, this._rowWrapWidth, () => this.#choose(row));
    const isEntry = (): boolean => this.#entry === row;
    mergeSemantics(row, {
      get focusable() {
        return isEntry();
      },
      // Past either end, focus leaves the list.
      onDirection: (direction) => {
        const step = direction === 'up' ? -1 : Number(direction === 'down');
        const rows = this.#enabledRows;
        return step !== 0 && this.#focus(rows[rows.indexOf(row) + step]);
      },
    });
    return row;
  }

  get #enabledRows(): ChoiceRow<Value>[] {
    return this.#rows.filter(({ enabled }) => enabled);
  }

  #select(row: ChoiceRow<Value> | undefined): void {
    if (row !== this.#selected) this.#selected?.setSelected(false);
    this.#selected = row;
    row?.setSelected(true);
  }

  #setEntry(row: ChoiceRow<Value> | undefined): void {
    this.#entry = row;
    noteUiChange(this);
  }

  #resetEntry(): void {
    this.#setEntry(this.#selected?.enabled ? this.#selected : this.#enabledRows[0]);
  }

  #focus(row: ChoiceRow<Value> | undefined): boolean {
    if (row) this.#setEntry(row);
    return row !== undefined && focusNode(row);
  }

  /** A page is the height of the scroll view around the list, or else the whole list. */
  #jump(key: JumpKey): void {
    const [rows, from] = [this.#enabledRows, this.#entry as ChoiceRow<Value>];
    const scrollView = key.startsWith('Page') ? ancestorsOf(this).find(scrolls) : undefined;
    const reach = scrollView ? localBoundsOf(scrollView).height : Infinity;
    const near = rows.filter(({ y }) => Math.abs(y - from.y) <= reach);
    this.#focus(key === 'Home' || key === 'PageUp' ? near[0] : near.at(-1));
  }

  #choose(row: ChoiceRow<Value>): void {
    const [{ value }, isNew] = [row.choice, row !== this.#selected];
    this.#select(row);
    if (this.#hasFocus) this.#focus(row);
    else this.#setEntry(row);
    widgetStateOf(row).focusByPointer();
    if (isNew) this.onChange?.(value);
    this.onChoose?.(value);
  }
}
