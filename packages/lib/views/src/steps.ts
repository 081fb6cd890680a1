import type { Steps } from '@webseam/reader'

export type { Steps }

/** Any one pass over this much text takes about a millisecond. */
const CHUNK_CHARS = 2 ** 17
/** How many lines or tokens make a step. */
export const STRIDE = 512

/** A text in pieces that end with a line where they can, and never inside a character or a CRLF. */
export function* chunksOf(text: string): Generator<string> {
  for (let start = 0; start < text.length;) {
    let chunk = text.slice(start, start + CHUNK_CHARS)
    if (start + chunk.length < text.length) {
      const lines = chunk.lastIndexOf('\n') + 1
      chunk = chunk.slice(0, lines || chunk.length - Number(/[\r\ud800-\udbff]/.test(chunk.slice(-1))))
    }
    yield chunk
    start += chunk.length
  }
}

/** The text itself, and no copy of it, when `rewrite` changes nothing. */
export function* rewritten(text: string, rewrite: (chunk: string) => string): Steps<string> {
  const chunks: string[] = []
  let isSame = true
  for (const chunk of chunksOf(text)) {
    const result = rewrite(chunk)
    isSame &&= result === chunk
    chunks.push(result)
    yield
  }
  return isSame ? text : chunks.join('')
}

/** A model reads few documents at a time, and what is known of one can outweigh its text. */
const REMEMBERED_KEYS = 4

/** Keeps the last result for each of the last few keys, while the key lives. */
export function remembered<Key extends object, Result, Details extends unknown[]>(
  work: (key: Key, ...details: Details) => Steps<Result>,
): (key: Key, ...details: Details) => Steps<Result> {
  const last = new WeakMap<Key, { details: Details; result: Result }>()
  const keys: WeakRef<Key>[] = []
  return function* (key, ...details) {
    const known = last.get(key)
    if (known?.details.every((detail, index) => detail === details[index])) return known.result
    const result = yield* work(key, ...details)
    if (!last.has(key)) keys.push(new WeakRef(key))
    const oldest = keys.length > REMEMBERED_KEYS ? keys.shift()?.deref() : undefined
    if (oldest) last.delete(oldest)
    last.set(key, { details, result })
    return result
  }
}
