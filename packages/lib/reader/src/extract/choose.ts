import type { Survey } from './survey.js'

export function chooseLines(survey: Survey, chances: readonly number[], threshold = 0.3): boolean[] {
  const most = chances.reduce((a, b) => Math.max(a, b), 0)
  return survey.facts.map((_, at) => (chances[at] ?? 0) >= threshold * most)
}
