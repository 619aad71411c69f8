// Reads the file that `numpy.savez` writes, so that the device has the server's own weights.
// It is a zip file that compresses nothing. Each entry is a header in text, then the numbers.

const ENTRY = 0x04034b50;
const DIRECTORY = 0x02014b50;
const ENTRY_HEADER = 30;
const ARRAY_HEADER = 10;
const HALF_FLOATS = /^\{'descr': '<f2', 'fortran_order': False, 'shape': \((\d+), ?(\d*)\)/;

// What the sign and the five bits of exponent multiply by.
const SCALES = Array.from(
  { length: 64 },
  (_, bits) => (bits & 32 ? -1 : 1) * 2 ** (Math.max(bits & 31, 1) - 25),
);

/** @param {number} bits */
const fromHalf = (bits) => SCALES[bits >> 10] * ((bits & 1023) + (bits & 0x7c00 ? 1024 : 0));

/**
 * Each array by its name, row after row.
 * @param {Uint8Array} bytes
 */
export function readArrays(bytes) {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = (/** @type {number} */ start, /** @type {number} */ length) =>
    String.fromCharCode(...bytes.subarray(start, start + length));
  /** @type {Record<string, Float32Array>} */
  const arrays = {};
  let at = 0;
  while (file.getUint32(at, true) !== DIRECTORY) {
    if (file.getUint32(at, true) !== ENTRY) throw new Error("This is not an .npz file.");
    const nameLength = file.getUint16(at + 26, true);
    const name = text(at + ENTRY_HEADER, nameLength).replace(/\.npy$/, "");
    at += ENTRY_HEADER + nameLength + file.getUint16(at + 28, true);
    const headerLength = file.getUint16(at + 8, true);
    const shape = HALF_FLOATS.exec(text(at + ARRAY_HEADER, headerLength));
    if (!shape) throw new Error(`${name} is not an uncompressed array of half-precision numbers.`);
    at += ARRAY_HEADER + headerLength;
    const values = new Float32Array(Number(shape[1]) * Number(shape[2] || 1));
    for (let index = 0; index < values.length; index++, at += 2) {
      values[index] = fromHalf(file.getUint16(at, true));
    }
    arrays[name] = values;
  }
  return arrays;
}
