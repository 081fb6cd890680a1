import { readFile } from 'node:fs/promises'
import { WebError } from '@webseam/standalone'
import { decodeBuffer } from 'encoding-sniffer'
import { parse, printParseErrorCode, visit } from 'jsonc-parser'

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true }

/** Reads JSON as editors save it: with any BOM, comments and trailing commas. */
export async function readConfigFile(path: string): Promise<unknown> {
  const bytes = await readFile(path).catch((error: Error) => {
    throw invalid(`The config file cannot be read: ${error.message}. Check the path after --config.`)
  })
  const text = decodeBuffer(bytes, { transportLayerEncodingLabel: 'utf-8' })
  const keys = new Set<string>()
  visit(
    text,
    {
      // A fault is placed but never quoted, since the text there may be a key.
      onError(code, _offset, _length, line, column) {
        const fault = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, ' ')
        throw invalid(
          `${path} is not valid JSON: ${fault.toLowerCase()} at line ${line + 1}, column ${column + 1}. ` +
            'Check its commas and straight double quotes, and write a backslash as \\\\.',
        )
      },
      // The later one would win, and drop a deny list in silence.
      onObjectProperty(name, _offset, _length, line, _column, parents) {
        const key = JSON.stringify([...parents(), name])
        if (keys.has(key)) throw invalid(`${path} has "${name}" twice, again on line ${line + 1}. Merge the two.`)
        keys.add(key)
      },
    },
    LENIENT,
  )
  return parse(text, [], LENIENT) ?? {}
}

function invalid(message: string): WebError {
  return new WebError(message, 'WEB_INVALID_CONFIG')
}
