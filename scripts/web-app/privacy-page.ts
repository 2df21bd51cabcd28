// The privacy policy as a page with no script, for a store's listing to link to.

import { PRIVACY_POLICY } from '../../src/app/settings/privacy-policy';
import { escapeXml } from '../native/files';

export const PRIVACY_FILE = 'privacy.html';

export const PRIVACY_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Privacy policy of By a Whisker</title>
<style>main { max-width: 36em; margin: auto; font: 1.1em/1.5 system-ui, sans-serif }</style>
<main>
<h1>Privacy policy of By a Whisker</h1>
${PRIVACY_POLICY.map((paragraph) => `<p>${escapeXml(paragraph)}</p>`).join('\n')}
</main>
</html>
`;
