/** Numbers from 0 up to 1 that are the same on every run. */
export function seededRandom(seed) {
  let state = seed
  return () => (state = (state * 48271 + 11) % 2147483647) / 2147483647
}
