/** The pictures, by a cheer's `kind`. None of them can be turned into a jeer. */
export const CHEERS = [
  "clapping-hands",
  "red-heart",
  "star-struck",
  "party-popper",
  "flexed-biceps",
  "four-leaf-clover",
] as const;
