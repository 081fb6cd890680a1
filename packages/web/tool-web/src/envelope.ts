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

/** Anything but a letter, a digit or a bracket may pad the name: slashes, spaces, underscores, invisible characters. */
const PADDING = `(?:[^\\p{L}\\p{N}\\p{So}>${OPENERS}]|[\\u115f\\u1160\\u3164\\uffa0\\u2800\\ufffd])*`
const LETTER = '[\\p{L}\\p{N}\\p{So}](?<![\\u115f\\u1160\\u3164\\uffa0\\u2800\\ufffd])'
/** An opening bracket, and the next ten letters. An ASCII first letter has to be a `w`, which rules out most tags. */
const CANDIDATE = new RegExp(`[${OPENERS}](?!/?[a-vx-zA-VX-Z])(?=((?:${PADDING}${LETTER}){10}))`, 'gu')

/** Escapes the opening bracket of whatever a model could take for `<web_content>` or `</web_content>`. */
export function escapeTags(text: string): string {
  return text.replace(CANDIDATE, (bracket, following: string, offset: number) => {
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
