import { words } from '../support/score.js'

const RUN = 4

/**
 * For each line of text, its word count and the share of its words that belong to the true text. Each true word is
 * given to one line only, so a menu item or a copy does not get the credit of the heading that it repeats.
 */
export function labelLines(texts, truthText) {
  const truth = []
  const startsLine = new Set()
  for (const line of truthText.split('\n')) {
    startsLine.add(truth.length)
    for (const word of words(line)) truth.push(word)
  }
  startsLine.add(truth.length)
  const positions = groupPositions(truth)
  const owners = new Int32Array(truth.length).fill(-1)
  const lines = texts.map((text, index) => ({ index, words: words(text), share: 0 }))

  const runAt = (line, from, at) => {
    let length = 0
    while (
      from + length < line.words.length &&
      truth[at + length] === line.words[from + length] &&
      owners[at + length] < 0
    )
      length++
    return length
  }

  /** How far, in lines, the owners of the true words on either side are from this line. */
  const gapTo = (line, at, length) => {
    let [before, after] = [at - 1, at + length]
    while (before >= 0 && owners[before] < 0 && at - before < 60) before--
    while (after < truth.length && owners[after] < 0 && after - at < 60 + length) after++
    const gap = (owner) => (owner >= 0 ? Math.abs(owner - line.index) : Infinity)
    return Math.min(gap(owners[before]), gap(owners[after]))
  }

  function claim(line, maxGap) {
    const need = Math.min(RUN, line.words.length)
    let claimed = 0
    for (let from = 0; from + need <= line.words.length;) {
      let best
      for (const at of positions.get(line.words[from]) ?? []) {
        const length = runAt(line, from, at)
        if (length < need || length < (best?.length ?? 0)) continue
        const gap = maxGap === Infinity && length > 8 ? 0 : gapTo(line, at, length)
        const isWholeLine = startsLine.has(at) && startsLine.has(at + length)
        if (gap > maxGap || (length < 6 && gap > 4 && !isWholeLine)) continue
        if (!best || length > best.length || gap < best.gap) best = { at, length, gap }
      }
      if (best) owners.fill(line.index, best.at, best.at + best.length)
      claimed += best?.length ?? 0
      from += best?.length ?? 1
    }
    line.share = claimed / line.words.length
  }

  // Long lines that stand once are certain, as is the first copy of a paragraph. The rest join them, nearest first.
  const copies = new Map()
  for (const line of lines) copies.set(line.words.join(), (copies.get(line.words.join()) ?? 0) + 1)
  const seen = new Set()
  const certain = new Set(
    lines.filter(({ words }) => {
      const key = words.join()
      const isFirst = !seen.has(key)
      seen.add(key)
      return (words.length >= 8 && copies.get(key) === 1) || (words.length >= 20 && isFirst)
    }),
  )
  for (const line of [...certain].sort((a, b) => b.words.length - a.words.length)) claim(line, Infinity)
  const rest = lines.filter((line) => line.words.length > 0 && !certain.has(line))
  for (const maxGap of [2, 6, 20, Infinity]) {
    for (const line of [...rest, ...rest.toReversed()]) if (line.share === 0) claim(line, maxGap)
  }
  return { truthWords: truth.length, lines: lines.map((line) => ({ words: line.words.length, share: line.share })) }
}

function groupPositions(truth) {
  const positions = new Map()
  truth.forEach((word, at) => (positions.get(word) ?? positions.set(word, []).get(word)).push(at))
  return positions
}
