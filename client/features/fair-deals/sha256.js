/** SHA-256 (FIPS 180-4) and HMAC (RFC 2104). Over plain HTTP a browser has no `crypto.subtle`. */

const BLOCK_BYTES = 64;

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/**
 * The first 32 bits after the point of a prime's root, found in whole numbers: engines may round
 * `Math.cbrt` differently.
 * @param {number} prime
 * @param {bigint} degree
 */
function rootBits(prime, degree) {
  const scaled = BigInt(prime) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 35n; bit; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return Number(BigInt.asUintN(32, root));
}

const START = PRIMES.slice(0, 8).map((prime) => rootBits(prime, 2n));
const ROUND_CONSTANTS = PRIMES.map((prime) => rootBits(prime, 3n));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint8Array} message */
function pad(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set(message);
  padded[message.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setUint32(padded.length - 4, message.length * 8);
  return view;
}

/**
 * @param {number[]} state
 * @param {number[]} words The block's 16 words.
 */
function compress(state, words) {
  while (words.length < 64) {
    const at = words.length;
    const [far, near] = [words[at - 15], words[at - 2]];
    const sigma0 = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const sigma1 = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    words.push((words[at - 16] + sigma0 + words[at - 7] + sigma1) | 0);
  }
  const mixed = words.reduce(([a, b, c, d, e, f, g, h], word, round) => {
    const sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    const first = h + sum1 + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[round] + word;
    const sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
    const second = sum0 + ((a & b) ^ (a & c) ^ (b & c));
    return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }, state);
  return state.map((word, at) => (word + mixed[at]) | 0);
}

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = pad(message);
  let state = START;
  for (let block = 0; block < padded.byteLength; block += BLOCK_BYTES) {
    const words = Array.from({ length: 16 }, (_, at) => padded.getUint32(block + 4 * at));
    state = compress(state, words);
  }
  return Uint8Array.from(state.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 */
export function hmac(key, message) {
  const block = new Uint8Array(BLOCK_BYTES);
  block.set(key.length > BLOCK_BYTES ? sha256(key) : key);
  /** @type {(mask: number, rest: Uint8Array) => Uint8Array} */
  const keyed = (mask, rest) => sha256(Uint8Array.of(...block.map((byte) => byte ^ mask), ...rest));
  return keyed(0x5c, keyed(0x36, message));
}
