/** Work whose cost grows with its input. No step takes long, and the caller may pause between any two. */
export type Steps<Result> = Generator<void, Result>

/** Takes all the steps, with no pause. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value
}
