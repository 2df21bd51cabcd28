// The manifest, and the tags that a production page gains: its policy, icons and link preview.

import { APPLE_ICON, MANIFEST_ICONS, PREVIEW } from './pictures';
import { stamp } from './seal';

export const MANIFEST_FILE = 'manifest.webmanifest';

const NAME = 'By a Whisker';
const DESCRIPTION = 'A one-thumb rooftop runner where near misses score.';
const NIGHT = '#120f24';
const POLICY = [
  "default-src 'self'",
  // PreloadJS hands each picture that it has downloaded to an <img> as a blob.
  "img-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** A policy covers only what follows it, so the tags go straight after this one. */
const CHARSET = /(?:<head>\s*)?(<meta charset=[^>]*>)/;
const INLINE_SCRIPT = /<script(?![^>]*\ssrc=)/;

/** Every address is relative. There is no `id`, which would be the same for every sub-path. */
export const MANIFEST = {
  name: NAME,
  short_name: NAME,
  description: DESCRIPTION,
  lang: 'en',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'fullscreen',
  background_color: NIGHT,
  theme_color: NIGHT,
  icons: MANIFEST_ICONS.map(({ file, size, purpose }) => ({
    src: file,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  })),
};

function meta(key: 'name' | 'property' | 'http-equiv', name: string, content: string): string {
  return `<meta ${key}="${name}" content="${content.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}">`;
}

/** The address may name the page, or its folder with or without the last slash. */
function beside(address: string, file: string): string {
  const page = new URL(address);
  if (!/(\/|\.html?)$/.test(page.pathname)) page.pathname += '/';
  return new URL(file, page).href;
}

/** @param publicAddress Where the game is published, or '' if that is not known. */
export function withWebAppTags(page: string, publicAddress: string): string {
  if (!CHARSET.test(page)) throw new Error('The page must begin with a <meta charset>.');
  if (INLINE_SCRIPT.test(page)) {
    throw new Error(
      'The page has an inline script, which its content security policy would block.',
    );
  }
  const preview = {
    type: 'website',
    title: NAME,
    description: DESCRIPTION,
    image: publicAddress ? beside(publicAddress, PREVIEW.file) : PREVIEW.file,
    'image:width': String(PREVIEW.width),
    'image:height': String(PREVIEW.height),
    'image:alt': 'A cat leaps between rooftops at night',
    ...(publicAddress && { url: publicAddress }),
  };
  const tags = [
    meta('http-equiv', 'Content-Security-Policy', POLICY),
    stamp(''),
    `<link rel="manifest" href="${MANIFEST_FILE}">`,
    `<link rel="apple-touch-icon" href="${APPLE_ICON.file}">`,
    meta('name', 'apple-mobile-web-app-status-bar-style', 'black-translucent'),
    meta('name', 'twitter:card', 'summary_large_image'),
    ...Object.entries(preview).map(([name, content]) => meta('property', `og:${name}`, content)),
  ];
  // The minifier drops <head>. Capacitor looks for it, to put its inline bridge ahead of the policy.
  return page.replace(CHARSET, (_all, charset: string) => `<head>${charset}${tags.join('')}`);
}
