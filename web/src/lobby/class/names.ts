export const nameKey = (name: string): string => name.toLowerCase();

/** A second Mia becomes "Mia 2", as she would in the room. */
export function toldApart(names: string[]): string[] {
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  return names.map((name) => {
    let unique = name;
    while (taken.has(nameKey(unique))) {
      const copy = (copies.get(nameKey(name)) ?? 1) + 1;
      copies.set(nameKey(name), copy);
      unique = `${name} ${copy}`;
    }
    taken.add(nameKey(unique));
    return unique;
  });
}
