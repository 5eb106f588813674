export { shadow } from '../../checks/shadow.js';
