import type { Semantics } from '../focus/semantics.js';

interface Source {
  readonly accessibleName: string;
  readonly enabled: boolean;
  readonly autoFocus: boolean;
}

const WIDGET = /* @__PURE__ */ Symbol('widget');

type Self = { readonly [WIDGET]: Source };

// All widgets share these getters. With closures of its own, each semantics object would be a slow dictionary in V8,
// and two of its properties are read in every frame.
const GETTERS: PropertyDescriptorMap = {
  name: {
    enumerable: true,
    configurable: true,
    get(this: Self) {
      return this[WIDGET].accessibleName;
    },
  },
  disabled: {
    enumerable: true,
    configurable: true,
    get(this: Self) {
      return !this[WIDGET].enabled;
    },
  },
  autoFocus: {
    enumerable: true,
    configurable: true,
    get(this: Self) {
      return this[WIDGET].autoFocus;
    },
  },
};

/** The semantics that every widget starts with. The name, `disabled` and `autoFocus` follow the widget's properties. */
export function createWidgetSemantics(widget: Source): Semantics {
  const semantics = Object.defineProperty({ role: 'none' }, WIDGET, { value: widget });
  return Object.defineProperties(semantics, GETTERS) as Semantics;
}
