/** The engine's WebAssembly, packed by xz, as a data URL. See tools/packed-engine.js. */
declare module "virtual:packed-engine" {
  const url: string;
  export default url;
}
