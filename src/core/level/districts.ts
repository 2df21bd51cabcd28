// The parts of the city, in the order that an endless run passes through them.

export const DISTRICTS = ['old-town', 'harbour', 'market', 'heights'] as const;

export type District = (typeof DISTRICTS)[number];

export const DISTRICT_NAMES: Readonly<Record<District, string>> = {
  'old-town': 'Old Town',
  harbour: 'The Harbour',
  market: 'Lantern Market',
  heights: 'The Heights',
};
