/** The CPU milliseconds, of all this process's threads, that `work` takes. */
export async function cpuMs(work) {
  const before = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]

export const median = (values) => percentile(values, 0.5)

const shown = (value, unit) => `${Number(value.toPrecision(3))}${unit}`

/** A row of the table, without a target. */
export const figure = (measure, value, unit = '×') => ({ measure, value: shown(value, unit) })

export const atLeast = (measure, value, target, unit = '×') => ({
  ...figure(measure, value, unit),
  target: `≥ ${target}${unit}`,
  met: value >= target,
})

export const atMost = (measure, value, target, unit = '×') => ({
  ...figure(measure, value, unit),
  target: `≤ ${target}${unit}`,
  met: value <= target,
})
