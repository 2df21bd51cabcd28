// The campaign's two paths. The first leads home, and the second, of longer stages, branches off it.

export const SECOND_PATH = { first: 21, opensAfter: 5 };

export function isOnSecondPath(number: number): boolean {
  return number >= SECOND_PATH.first;
}

/** The one whose finish opens it, or 0 for the first. */
export function stageBefore(number: number): number {
  return number === SECOND_PATH.first ? SECOND_PATH.opensAfter : number - 1;
}
