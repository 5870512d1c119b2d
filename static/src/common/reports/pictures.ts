// Shrinks a screenshot before it is kept or sent.
import { reportText } from "./text";

export const IMAGE_LIMIT = 2;
export const IMAGE_TYPES = ["image/png", "image/jpeg", "image/webp"];
const MAX_BYTES = 2 * 1024 * 1024;
const LONGEST_SIDE = 1920;
const QUALITY = 0.85;

/** The smaller picture, or why there is none. */
export async function shrink(file: File): Promise<Blob | string> {
  const isKnown = IMAGE_TYPES.includes(file.type);
  const bitmap = isKnown && (await createImageBitmap(file).catch(() => null));
  if (!bitmap) return reportText.notAnImage(file.name);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  // Safari cannot write WebP, and hands back a PNG.
  for (const type of ["image/webp", "image/jpeg"]) {
    const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, type, QUALITY));
    if (blob && blob.size <= MAX_BYTES) return blob;
  }
  return reportText.tooHeavy(file.name);
}
