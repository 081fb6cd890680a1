export type { HtmlReading, ReadOptions } from './html/reading.js'
export { stripInvisible } from './invisible.js'
