/** The name of the <Picture> that shows the computer's own sketch of a thing. */
export const sketchOf = (thing: string): string => `sketch-${thing.replace(/ /g, "-")}`;
