/** A room's stored form: the rows of docs/reference/storage.md, as the hub submits and reads them. */

export interface PartName {
  kind: "ink" | "keepsake" | "summary" | "terms";
  number: number;
}

export interface Part extends PartName {
  sequence: number;
  body: string;
}

export interface Commit {
  deletesRoom: boolean;
  snapshot?: string;
  clockMs: number;
  parts: Part[];
  /** Deleted once `parts` are written. */
  erased: PartName[];
}

const keyOf = ({ kind, number }: PartName): string => `${kind}/${number}`;

/** The sum of some commits. That of all a room's commits is the room. */
export class Changes {
  deletesRoom = false;
  snapshot: string | undefined;
  clockMs = 0;
  readonly erased: PartName[] = [];
  /** By name, and then by sequence. */
  private readonly named = new Map<string, Map<number, Part>>();

  get parts(): Part[] {
    return [...this.named.values()].flatMap((parts) => [...parts.values()]);
  }

  add(commit: Commit): void {
    this.deletesRoom ||= commit.deletesRoom;
    this.snapshot = this.deletesRoom ? undefined : (commit.snapshot ?? this.snapshot);
    this.clockMs = commit.clockMs;
    for (const part of commit.parts) {
      this.named.set(keyOf(part), (this.named.get(keyOf(part)) ?? new Map()).set(part.sequence, part));
    }
    for (const name of commit.erased) this.named.delete(keyOf(name));
    this.erased.push(...commit.erased);
  }

  /** In order, with commas between them. */
  bodies(name: PartName): string | undefined {
    const parts = [...(this.named.get(keyOf(name))?.values() ?? [])];
    parts.sort((a, b) => a.sequence - b.sequence);
    return parts.length > 0 ? parts.map(({ body }) => body).join(",") : undefined;
  }

  /** The commit, erasing the ink of this room's pictures along with them. */
  withInkErased(commit: Commit): Commit {
    const pictures = commit.erased.filter(({ kind }) => kind === "keepsake");
    const prompts = pictures.flatMap((name): number[] => JSON.parse(this.bodies(name) ?? "{}").prompt ?? []);
    const ink = prompts.map((number): PartName => ({ kind: "ink", number }));
    return { ...commit, erased: [...commit.erased, ...ink] };
  }
}
