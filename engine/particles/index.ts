export { Label, type LabelOptions } from '../scene/label.js';
