// Stands for every style sheet that a page imports, which only the bundler can read.

export {};
