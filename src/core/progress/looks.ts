// The coats and scarves that the cat can wear. Each is drawn in assets/looks/, and none changes a run.

/** A new player wears the first. Saves name these, so an id never changes. */
export const LOOKS = [
  'cream',
  'ginger',
  'silver',
  'tuxedo',
  'siamese',
  'calico',
  'snow',
  'blossom',
  'comet',
] as const;

export type Look = (typeof LOOKS)[number];

export const LOOK_NAMES: Readonly<Record<Look, string>> = {
  cream: 'Cream',
  ginger: 'Ginger tabby',
  silver: 'Silver tabby',
  tuxedo: 'Blue tuxedo',
  siamese: 'Siamese',
  calico: 'Calico',
  snow: 'Snow leopard',
  blossom: 'Blossom',
  comet: 'Comet',
};
