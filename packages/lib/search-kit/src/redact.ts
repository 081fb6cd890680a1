import { unescape } from 'node:querystring'

const HIDDEN = '[key]'
const WORD = /[^\s"'`,;:()<>[\]{}，。：；“”]+/g
/** Vendors show a key's last four characters, or a longer piece of its start. */
const TAIL_LENGTH = 4
const PIECE_LENGTH = 6

/** No ordinary text holds a string this long by chance. */
const UNMISTAKABLE_LENGTH = 16

/** The key, and whatever else a base URL carries that could be one. */
export function secretsOf(apiKey: string, { password, searchParams }: URL): string[] {
  const parameters = [...searchParams].filter(([name]) => /key|token|secret|sig|pass|auth|code/i.test(name))
  return [apiKey, unescape(password), ...parameters.map(([, value]) => value)].filter(Boolean)
}

/** Hides the whole key, and touches nothing else, so it is safe on results. */
export function withoutKey(text: string, apiKey: string): string {
  return apiKey.length >= UNMISTAKABLE_LENGTH ? text.replaceAll(apiKey, HIDDEN) : text
}

/** Hides each word that is a secret, holds a piece of one, or is a masked one such as `sk-ab****`. */
export function redact(text: string, secrets: readonly string[]): string {
  return secrets.reduce((rest, secret) => {
    const whole = secret.length < TAIL_LENGTH ? rest : rest.replaceAll(secret, HIDDEN)
    return whole.replace(WORD, (word) => (reveals(word, secret) ? HIDDEN : word))
  }, text)
}

function reveals(word: string, secret: string): boolean {
  if (secret.length < TAIL_LENGTH) return word === secret
  if (word.includes(secret.slice(-TAIL_LENGTH)) || word.includes('***')) return true
  if (word.length >= TAIL_LENGTH && word.startsWith(secret.slice(0, TAIL_LENGTH)) && /\.\.|…|\*/.test(word)) return true
  for (let at = 0; at + PIECE_LENGTH <= word.length; at++) {
    if (secret.includes(word.slice(at, at + PIECE_LENGTH))) return true
  }
  return false
}
