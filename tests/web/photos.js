/** A page that tests/photo/page.c drew, as pixels and as files. */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export const slanted = (extension) =>
  readFileSync(new URL(`../fixtures/photos/slanted.${extension}`, import.meta.url));

export const slantedPixels = () => ({
  data: gunzipSync(slanted("grey.gz")),
  width: 260,
  height: 240,
});
