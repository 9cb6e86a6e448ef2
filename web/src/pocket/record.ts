/** A room's stored form: the rows of docs/reference/storage.md, as the hub submits and reads them. */

export interface Part {
  kind: "ink" | "keepsake" | "terms";
  number: number;
  sequence: number;
  body: string;
}

export interface Commit {
  deletesRoom: boolean;
  clearsGallery: boolean;
  snapshot?: string;
  clockMs: number;
  parts: Part[];
}

/** The sum of some commits. That of all a room's commits is the room. */
export class Changes {
  deletesRoom = false;
  clearsGallery = false;
  snapshot: string | undefined;
  clockMs = 0;
  readonly parts = new Map<string, Part>();

  add(commit: Commit): void {
    this.deletesRoom ||= commit.deletesRoom;
    this.clearsGallery ||= commit.clearsGallery;
    this.snapshot = this.deletesRoom ? undefined : (commit.snapshot ?? this.snapshot);
    this.clockMs = commit.clockMs;
    if (commit.clearsGallery) {
      for (const [key, part] of this.parts) if (part.kind !== "terms") this.parts.delete(key);
    }
    for (const part of commit.parts) this.parts.set(`${part.kind}/${part.number}/${part.sequence}`, part);
  }

  /** In order, with commas between them. */
  bodies(kind: string, number: number): string | undefined {
    const parts = [...this.parts.values()].filter((part) => part.kind === kind && part.number === number);
    parts.sort((a, b) => a.sequence - b.sequence);
    return parts.length > 0 ? parts.map(({ body }) => body).join(",") : undefined;
  }
}
