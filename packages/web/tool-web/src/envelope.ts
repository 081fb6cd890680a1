const OPENERS = '<＜﹤‹〈\u2329⟨˂ᐸ❮❬≺'

/** Letters of other scripts that look like ours, and that Unicode's compatibility forms do not cover. */
const HOMOGLYPHS: Readonly<Record<string, string>> = {
  w: 'ԝѡωᴡ',
  e: 'еεᴇ',
  b: 'вьβʙ',
  c: 'сςᴄ',
  o: 'оοօᴏ0',
  n: 'пνηոɴ',
  t: 'тτᴛ',
}

const NAME = new RegExp(`^${'webcontent'.replace(/./g, (letter) => `[${letter}${HOMOGLYPHS[letter]}]`)}`)

/** Letters and symbols that show as nothing. */
const BLANKS = '\\u115f\\u1160\\u3164\\uffa0\\u2800\\ufffd'
/** Anything but a letter, a digit or a bracket may pad the name: slashes, spaces, underscores, invisible characters. */
const PADDING = `(?:[^\\p{L}\\p{N}\\p{So}>${OPENERS}]|[${BLANKS}])*`
const LETTER = `[\\p{L}\\p{N}\\p{So}](?<![${BLANKS}])`

/** An opening bracket whose first letter is a `w`, or is not ASCII. Most text has none. */
const SUSPECT = new RegExp(`[${OPENERS}](?=[^a-zA-Z0-9<>\\x80-\\uffff]*[wW\\x80-\\uffff])`)
/** The same, with the next ten letters. Its Unicode classes take milliseconds to compile, so it waits for a suspect. */
let candidates: RegExp | undefined

/** Escapes the opening bracket of whatever a model could take for `<web_content>` or `</web_content>`. */
export function escapeTags(text: string): string {
  if (!SUSPECT.test(text)) return text
  candidates ??= new RegExp(`[${OPENERS}](?!/?[a-vx-zA-VX-Z])(?=((?:${PADDING}${LETTER}){10}))`, 'gu')
  return text.replace(candidates, (bracket, following: string, offset: number) => {
    // A longer name, such as `Promise<WebContents>`, is code that should stay as it is.
    if (/^<WebContent[a-z]/i.test(text.slice(offset, offset + 12))) return bracket
    const letters = following.normalize('NFKD').replace(/[^\p{L}\p{N}]|\p{DI}/gu, '')
    return NAME.test(letters.toLowerCase()) ? '&lt;' : bracket
  })
}

/** Sets page text apart from our own words. */
export function enclose(content: string): string {
  return `<web_content>\n${content}${content === '' || content.endsWith('\n') ? '' : '\n'}</web_content>`
}

/** The bytes that page text takes in an output. */
export function escapedSize(text: string): number {
  return Buffer.byteLength(escapeTags(text))
}
