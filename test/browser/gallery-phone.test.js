import { browserSuite } from '../support/browser.js';
import { hostGallery, PHONE, testEveryExample } from '../support/gallery.js';

const test = browserSuite();

testEveryExample(test, hostGallery(test), 'phone', PHONE);

test.run();
