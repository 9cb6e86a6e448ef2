/** The build packs the core itself, since static hosts seldom compress WebAssembly and a file has no host. */
import { XzReadableStream } from "xz-decompress";

let compiling: Promise<WebAssembly.Module> | undefined;

export async function fetchPacked(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(response.statusText);
  return new Uint8Array(await new Response(new XzReadableStream(response.body)).arrayBuffer());
}

const compile = async (): Promise<WebAssembly.Module> => WebAssembly.compile(await fetchPacked(BUILD.core));

/** After a failure, the next call tries again. */
export function coreModule(): Promise<WebAssembly.Module> {
  compiling ??= compile().catch((error) => {
    compiling = undefined;
    throw error;
  });
  return compiling;
}
