/** From a picture file to pixels, and from those to a square view of the grid. */
import type { PhotoReading } from "nonet";
import { t } from "../language/words";

const MOST_MEGAPIXELS = 64;
/** As in the command. The reader has no use for more. */
const LONGEST_SIDE = 2000;
const VIEW_SIDE = 720;

/** Some systems have no type for an iPhone's photos. */
export const isPicture = ({ type, name }: File): boolean =>
  type.startsWith("image/") || /\.hei[cf]$/i.test(name);

/** Loading gives the size, and leaves the decoding for later. */
function load(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () =>
      reject(new Error(t("This browser cannot open the picture. Try it as JPEG or PNG.")));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

export async function decode(file: Blob): Promise<ImageData> {
  const image = await load(file);
  const { naturalWidth, naturalHeight } = image;
  if (naturalWidth * naturalHeight > MOST_MEGAPIXELS * 1e6)
    throw new Error(t("The picture has more than {n} million pixels.", { n: MOST_MEGAPIXELS }));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(naturalWidth, naturalHeight));
  const [width, height] = [naturalWidth, naturalHeight].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}

/** The grid seen from straight above, by the projection that takes a square to its corners. */
export function straightened(picture: ImageData, corners: PhotoReading["corners"]): ImageData {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const across = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const down = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  const view = new ImageData(VIEW_SIDE, VIEW_SIDE);
  const [from, to] = [picture, view].map(({ data }) => new Uint32Array(data.buffer));
  for (let index = 0; index < to.length; index++) {
    const u = (index % VIEW_SIDE) / VIEW_SIDE;
    const v = Math.floor(index / VIEW_SIDE) / VIEW_SIDE;
    const depth = 1 + across * u + down * v;
    const x = (x0 + (x1 - x0 + across * x1) * u + (x3 - x0 + down * x3) * v) / depth;
    const y = (y0 + (y1 - y0 + across * y1) * u + (y3 - y0 + down * y3) * v) / depth;
    if (x >= 0 && x < picture.width)
      to[index] = from[Math.floor(y) * picture.width + Math.floor(x)];
  }
  return view;
}
