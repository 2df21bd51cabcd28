// How the fragment of a run's link begins. It is apart so that the page can look for it cheaply.

export const RUN_PREFIX = 'run=';
