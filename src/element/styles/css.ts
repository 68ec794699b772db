/** Marks a string as CSS, for editors, the formatter and the build's minifier. */
export const css = String.raw;
