/** `make test` runs the tour, and the tests that are tagged `@long`, in a short form. */
export const SHORT = Boolean(process.env.SHORT);
