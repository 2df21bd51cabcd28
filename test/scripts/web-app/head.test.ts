// The tags that the build adds to the page.

import { withWebAppTags } from '../../../scripts/web-app/head';

const PAGE = '<meta charset=utf-8><script type=module src=game.js></script>';

test.each([
  ['', 'link-preview.png'],
  ['https://example.org', 'https://example.org/link-preview.png'],
  ['https://example.org/whisker', 'https://example.org/whisker/link-preview.png'],
  ['https://example.org/whisker/', 'https://example.org/whisker/link-preview.png'],
  ['https://example.org/whisker/index.html?a', 'https://example.org/whisker/link-preview.png'],
])('published at "%s", the preview is %s', (address, picture) => {
  expect(withWebAppTags(PAGE, address)).toContain(`"og:image" content="${picture}"`);
});

test('the address stays text', () => {
  expect(withWebAppTags(PAGE, 'https://example.org/?a="$&')).toContain(
    '"og:url" content="https://example.org/?a=&quot;$&amp;"',
  );
});

test('an inline script fails the build, rather than the page', () => {
  expect(() => withWebAppTags(`${PAGE}<script type=importmap>{}</script>`, '')).toThrow('inline');
});
