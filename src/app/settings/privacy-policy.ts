// The privacy policy, as Settings shows it. The build also writes it as a page for a store to link to.

export const PRIVACY_POLICY = [
  'By a Whisker collects nothing about you. It has no accounts, adverts, analytics or cookies, and sends nothing to its makers or to anyone else.',
  "Your progress, settings and levels are kept on your device, and in its backups if you have those on. To delete them, clear the site's data or remove the app.",
  'A link, code or save that you share holds only your runs, levels, records, settings or the name that you typed, and goes only where you send it. The game reads a file only when you choose one.',
  'In a browser, the site that serves the game sees your requests for its files, as any site does.',
  'For questions, use the contact on the page where you got the game.',
];
