// Lets a module that is loaded later import its own style sheet, which Parcel then fetches with it.

declare module '*.css';
