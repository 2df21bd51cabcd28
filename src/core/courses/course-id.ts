// Names a course, completely enough to build it again on any device.

export type CourseId =
  /** With `metres`, the run is finished there. */
  | { readonly kind: 'endless'; readonly seed: number; readonly metres: number | null }
  /** `day` counts UTC days from 1 January 1970. */
  | { readonly kind: 'daily'; readonly day: number }
  /** Stages are numbered from 1. */
  | { readonly kind: 'stage'; readonly number: number }
  /** Any other level travels whole, as its text. */
  | { readonly kind: 'level'; readonly text: string; readonly tier: number };

export function isSameCourse(a: CourseId, b: CourseId): boolean {
  return Object.entries(a).every(([name, value]) => value === (b as Record<string, unknown>)[name]);
}
