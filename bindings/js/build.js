/** Builds dist/: the WebAssembly, a bundle each for Node and browsers, and their declarations. */
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { notice, PARSERS } from "./notices.js";

const DIST = "bindings/js/dist";
const PUBLIC_MODULES = ["index", "errors", "options", "types"];

/** Standard output is left to npm, which prints the tarball's name there. */
function run(line) {
  const { status } = spawnSync(line, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** A page with no bundler can load neither bare names nor CommonJS, so the parsers go inside. */
function bundle(condition) {
  buildSync({
    entryPoints: ["bindings/js/src/index.ts"],
    absWorkingDir: process.cwd(),
    outfile: `${DIST}/${condition}.js`,
    bundle: true,
    format: "esm",
    target: "es2022",
    conditions: [condition],
    external: ["node:*"],
    legalComments: "none",
    footer: { js: `/*! ${PARSERS.map(notice).join("\n")}*/` },
  });
}

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
run("scripts/install-packages --check app");
run(`cmake -B build/wasm --log-level=WARNING --no-warn-unused-cli --toolchain cmake/wasm32.cmake \
  -DCMAKE_BUILD_TYPE=MinSizeRel -DNONET_COMMAND=OFF -DCMAKE_RULE_MESSAGES=OFF`);
run(`MAKEFLAGS=--no-print-directory cmake --build build/wasm \
  --parallel ${process.env.JOBS || availableParallelism()}`);
run("node_modules/.bin/tsc -p bindings/js");

rmSync(DIST, { recursive: true, force: true });
for (const folder of ["nonet", "types"]) mkdirSync(`${DIST}/${folder}`, { recursive: true });
copyFileSync("build/wasm/nonet.wasm", `${DIST}/nonet/nonet.wasm`);
for (const name of PUBLIC_MODULES)
  copyFileSync(`build/declarations/${name}.d.ts`, `${DIST}/types/${name}.d.ts`);
bundle("node");
bundle("browser");
