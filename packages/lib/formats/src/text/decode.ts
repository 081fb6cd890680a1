import { setImmediate as nextTurn } from 'node:timers/promises'
import { decodeBuffer, DecodeStream } from 'encoding-sniffer'
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer'
import type { Reading, Source } from '../format.ts'
import { refusal } from '../refusal.ts'
import { undeclaredEncoding } from './undeclared.ts'

/** The standard stops at 1,024 bytes, but real pages put long comments and scripts before their `<meta>`. */
const HTML_PRESCAN_BYTES = 8192
const BOM_BYTES = 3
/** The slowest encoding takes 18 ms for this much, and 90 ms for 5 MB in one go. Slices cost twice the CPU. */
const MAX_BYTES_AT_ONCE = 1024 * 1024
/** UTF-8 takes at most 3 ms a megabyte. */
const MAX_UTF8_AT_ONCE = 8 * MAX_BYTES_AT_ONCE
const SLICE_BYTES = 256 * 1024

interface TextSource extends Source {
  readonly isHtml?: boolean
}

export async function decodeText(bytes: Buffer, reading: Reading, source: TextSource): Promise<string> {
  const sniffer = new Sniffer({ transportLayerEncodingLabel: source.charset, maxBytes: prescanBytes(bytes, source) })
  sniffer.write(bytes)
  const isDeclared = sniffer.resultType !== ResultType.DEFAULT
  const defaultEncoding = isDeclared ? sniffer.encoding : await undeclaredEncoding(bytes, reading, source.truncated)
  const options = { defaultEncoding, maxBytes: BOM_BYTES }
  try {
    const text =
      bytes.length > (/^utf-8$/i.test(defaultEncoding) ? MAX_UTF8_AT_ONCE : MAX_BYTES_AT_ONCE)
        ? await decodeInSlices(bytes, new DecodeStream(options))
        : decodeBuffer(bytes, options)
    if (bytes.length > MAX_BYTES_AT_ONCE) await nextTurn()
    // A cap may have fallen inside a character.
    return source.truncated && text.endsWith('\ufffd') ? text.slice(0, -1) : text
  } catch (cause) {
    throw refusal(
      'The page declares an encoding that the web has retired, such as ISO-2022-KR or HZ, so it cannot be decoded. Use another source.',
      cause,
    )
  }
}

/** How far a declaration can count. Only a BOM outranks the header, and outside HTML a `<meta>` is just text. */
function prescanBytes(bytes: Buffer, { charset, isHtml }: TextSource): number {
  if (charset?.toLowerCase() === 'utf-8') return BOM_BYTES
  return isHtml ? HTML_PRESCAN_BYTES : (/^<\?xml[^>]*>/.exec(bytes.toString('latin1', 0, 200))?.[0].length ?? BOM_BYTES)
}

async function decodeInSlices(bytes: Buffer, decoder: DecodeStream): Promise<string> {
  const texts: string[] = []
  decoder.on('data', (text: string) => texts.push(text))
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    decoder.write(bytes.subarray(at, at + SLICE_BYTES))
    await nextTurn()
  }
  await new Promise((resolve) => decoder.on('end', resolve).end())
  return texts.join('')
}
