// Runs a module of the client in Node, with a server's reader of tables behind it.
import { build } from "esbuild";

/** `server` is from `serve()`. The module may use no more of the transport than `readList`. */
export async function clientModule(path, server) {
  globalThis.readList = async (file) => {
    const response = await server.post("api/terms", file);
    const body = await response.json();
    return response.ok ? { ok: true, body } : { ok: false, refusal: body };
  };
  const connection = {
    name: "connection",
    setup(bundler) {
      bundler.onLoad({ filter: /connection\/index\.ts$/ }, () => ({
        contents: "export const transport = { readList: (file) => readList(file) };",
      }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    format: "esm",
    write: false,
    plugins: [connection],
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
