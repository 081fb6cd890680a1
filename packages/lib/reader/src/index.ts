export { stripInvisible } from './invisible.js'
export { htmlToMarkdown, readHtml } from './read.js'
export type { HtmlReading, ReadOptions } from './reading.js'
export { isEmptyShell } from './visibility/shell.js'
