import { WebError } from '@webseam/dsh-web'
import { decodeBuffer } from 'encoding-sniffer'

/** The standard stops at 1,024 bytes, but real pages put long comments and scripts before their `<meta>`. */
const HTML_PRESCAN_BYTES = 8192
const BOM_BYTES = 3

export interface Source {
  readonly charset: string | undefined
  readonly isHtml: boolean
  readonly truncated: boolean
}

export async function decodeText(bytes: Buffer, { charset, isHtml, truncated }: Source): Promise<string> {
  // Outside HTML a `<meta>` is only text, so no more than a BOM or an XML declaration is looked at.
  const maxBytes = isHtml
    ? HTML_PRESCAN_BYTES
    : Math.max(BOM_BYTES, /^<\?xml[^>]*>/.exec(bytes.toString('latin1', 0, 200))?.[0].length ?? 0)
  try {
    const text = decodeBuffer(bytes, { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8', maxBytes })
    return truncated && text.endsWith('\ufffd') ? text.slice(0, -1) : text
  } catch (cause) {
    throw new WebError(
      'The page declares an encoding that the web has retired, such as ISO-2022-KR or HZ, so it cannot be decoded. Use another source.',
      'WEB_UNSUPPORTED_CONTENT_TYPE',
      { cause },
    )
  }
}
