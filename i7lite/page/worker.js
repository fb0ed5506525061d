// Starts Pyodide from the parts that the page holds, and passes requests on to `player.py`.

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

const CODE = "/code";
const STORY = "/story";
const BYTECODE = "/bytecode";
// It follows `importer.py`, in a module that Python runs as it starts.
const PREPARE = `
import gc, sys
gc.set_threshold(2_000_000, 20, 20)  # loading makes a great many objects, and frees few
with open("${BYTECODE}", "rb") as kept:
    importer = Importer(next(each for each in sys.path if each.endswith(".zip")), kept.read())
sys.meta_path.insert(-1, importer)  # after what is built in
`;
const START = `
import gc, os, sys
from sitecustomize import importer
importer.folders["${CODE}"] = source_of
os.remove("${BYTECODE}")
sys.path.remove("")
os.chdir("${STORY}")
from i7lite.page.player import Player
Player
`;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {{answer: (request: string, details: string) => string}} */
let player;

/**
 * The reverse of `packed`, in `publishing/parts.py`.
 * @param {string} base64
 * @returns {Promise<Files>}
 */
async function unpacked(base64) {
  const characters = atob(base64);
  const zipped = new Uint8Array(characters.length);
  for (let at = 0; at < zipped.length; at++) zipped[at] = characters.charCodeAt(at);
  const stream = new Response(zipped).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(index.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
}

/**
 * @param {Files} files
 * @param {string} path
 */
function textOf(files, path) {
  return files.has(path) ? new TextDecoder().decode(files.get(path)) : undefined;
}

/**
 * @param {Files} files
 * @param {string} importer
 * @param {Uint8Array} bytecode
 */
async function startPyodide(files, importer, bytecode) {
  const text = (/** @type {string} */ name) => textOf(files, name) ?? "";
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(
      (name) => import(`data:text/javascript,${encodeURIComponent(text(name))}`),
    ),
  );
  // Pyodide fetches its other two files. Nothing in this worker needs the network.
  self.fetch = async (address) => {
    const file = files.get(String(address).replace(/.*\//, ""));
    return new Response(file, { headers: { "Content-Type": "application/wasm" } });
  };
  /** @type {import("pyodide").PyodideConfig["fsInit"]} */
  const fsInit = async (disk, { sitePackages }) => {
    disk.writeFile(`${sitePackages}/sitecustomize.py`, importer + PREPARE);
    disk.writeFile(BYTECODE, bytecode);
  };
  const lockFileContents = text("pyodide-lock.json");
  return loadPyodide({
    indexURL: "parts://pyodide/",
    createPyodideModule,
    lockFileContents,
    fsInit,
  });
}

/**
 * @param {string} folder
 * @param {Files} files
 */
function install(folder, files) {
  for (const [name, bytes] of files) {
    const path = `${folder}/${name}`;
    pyodide.FS.mkdirTree(path.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(path, bytes);
  }
}

/**
 * @param {Record<string, string>} parts
 * @param {Uint8Array} bytecode
 * @param {string} source
 * @param {boolean} isRelease
 */
async function start(parts, bytecode, source, isRelease) {
  const [runtime, code, story] = await Promise.all([
    unpacked(parts.pyodide),
    unpacked(parts.interpreter),
    unpacked(parts.story),
  ]);
  pyodide = await startPyodide(runtime, textOf(code, "i7lite/page/importer.py") ?? "", bytecode);
  install(CODE, new Map([...code].filter(([path]) => !path.endsWith(".py"))));
  install(STORY, story);
  pyodide.globals.set("source_of", (/** @type {string} */ path) => textOf(code, path));
  player = pyodide.runPython(START)(source, isRelease);
  pyodide.runPython("gc.set_threshold(50_000)");
}

/** @param {{request: string, details: Parameters<typeof start>}} message */
function answer({ request, details }) {
  if (request === "start") return start(...details);
  if (request === "bytecode") return pyodide.runPython("importer.bytecode()").toJs();
  return JSON.parse(player.answer(request, JSON.stringify(details)));
}

let queue = Promise.resolve();
self.onmessage = ({ data }) => {
  queue = queue
    .then(async () => self.postMessage({ result: await answer(data) }))
    .catch((error) => self.postMessage({ error: String(error) }));
};
