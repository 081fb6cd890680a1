import { stripInvisible } from '../invisible.ts'

/** Cloudflare masks whatever looks like an e-mail address, `react@19.1.0` too: a key, then each byte XOR that key. */
export function unmask(hex: string): string | undefined {
  if (!/^(?:[\da-f]{2}){2,1000}$/i.test(hex)) return undefined
  const bytes = Uint8Array.fromHex(hex)
  const key = bytes[0] ?? 0
  return stripInvisible(new TextDecoder().decode(bytes.subarray(1).map((byte) => byte ^ key)))
}
