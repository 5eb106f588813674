import { property } from '../../../schema/property.js';

export const textRole = property.choice(['text', 'heading', 'status'], {
  readOnly: true,
  description: 'A heading is larger. Screen readers announce each change of a status.',
});
