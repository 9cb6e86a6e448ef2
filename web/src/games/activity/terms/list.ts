/** A list's bytes as `set_terms` takes them. */
import { signal } from "@preact/signals";

/** Rises when this page has given its room another list, which no view need show. */
export const listChanges = signal(0);

const BYTES_PER_CALL = 0x2000;

export async function encodeList(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += BYTES_PER_CALL) {
    binary += String.fromCharCode(...bytes.subarray(at, at + BYTES_PER_CALL));
  }
  return btoa(binary);
}
