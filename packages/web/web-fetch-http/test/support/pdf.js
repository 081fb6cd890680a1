/** A content stream that draws `[x, y, text]` runs in 10-point Helvetica, in the order given. */
export const drawn = (runs) => runs.map(([x, y, text]) => `BT /Latin 10 Tf ${x} ${y} Td (${text}) Tj ET`).join('\n')

/** A content stream in a Chinese font that is not embedded, so reading it needs the CMaps. */
export const drawnInChinese = (text) =>
  `BT /Song 10 Tf 50 700 Td <${Buffer.from(text, 'utf16le').swap16().toString('hex')}> Tj ET`

const FONTS =
  '/Latin <</Type/Font/Subtype/Type1/BaseFont/Helvetica>> ' +
  '/Song <</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0' +
  '/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>' +
  '/FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>>>]>>'

/** A PDF with one page for each content stream. */
export function makePdf(pages, trailer = '') {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/MediaBox[0 0 600 800]/Kids[${pages.map((_, page) => `${4 + 2 * page} 0 R`).join(' ')}]>>`,
    `<</Font<<${FONTS}>>>>`,
    ...pages.flatMap((content, page) => [
      `<</Type/Page/Parent 2 0 R/Resources 3 0 R/Contents ${5 + 2 * page} 0 R>>`,
      `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    ]),
  ]
  let file = '%PDF-1.4\n'
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`
  for (const [number, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, '0')} 00000 n \n`
    file += `${number + 1} 0 obj\n${object}\nendobj\n`
  }
  return Buffer.from(
    `${file}${index}trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`,
  )
}
