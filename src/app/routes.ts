// The table of the pages: what each is called, and the late part that opens it.

import { titleScreen } from './modes/endless/title';
import type { Game, PageName } from './play/mode';
import type { Routes } from './play/session';

interface Page {
  /** Its button on the title, if it has one there. */
  readonly label?: string;
  /** Begins the notice that it did not load. */
  readonly subject?: string;
  readonly load: () => Promise<{ open: (game: Game, text?: string) => void }>;
}

const PAGES: Readonly<Record<PageName, Page>> = {
  stages: { label: 'Stages', load: () => import('./modes/stages/stages-page') },
  daily: { label: 'Daily', load: () => import('./modes/daily/daily-page') },
  journal: { label: 'Journal', load: () => import('./journal/journal-page') },
  editor: { label: 'Editor', load: () => import('./editor') },
  ending: { load: () => import('./modes/stages/ending-page') },
  settings: { subject: 'The settings', load: () => import('./settings/settings-page') },
  link: { subject: 'The link', load: () => import('./modes/challenge/link-opener') },
  resume: { subject: 'Your last run', load: () => import('./resume') },
};

export function routesFor(homeMode: Routes['homeMode']): Routes {
  const onTitle = Object.entries(PAGES).flatMap(([page, { label }]) =>
    label ? { page: page as PageName, label } : [],
  );
  return {
    homeMode,
    title: (session) => titleScreen(session, onTitle),
    open(game, page, text) {
      const { load, subject } = PAGES[page];
      game.shell.load(load(), ({ open }) => open(game, text), subject);
    },
  };
}
