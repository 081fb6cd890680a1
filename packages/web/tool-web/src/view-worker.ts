import { finish } from '@webseam/reader'
import { type Conversion, type HtmlJob, readPage } from './reading.ts'

export default function convertPage(job: HtmlJob): Conversion {
  return finish(readPage(job))
}
