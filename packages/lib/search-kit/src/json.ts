/** Reads a nested field of a vendor's JSON. A step that is missing gives `undefined`. */
export function field(value: unknown, ...path: readonly (string | number)[]): unknown {
  for (const name of path) value = typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined
  return value
}

/** The field, if it is a string that is not blank. */
export function textAt(value: unknown, ...path: readonly (string | number)[]): string | undefined {
  const found = field(value, ...path)
  return typeof found === 'string' && /\S/.test(found) ? found : undefined
}

/** The field, if it is an array. */
export function listAt(value: unknown, ...path: readonly (string | number)[]): readonly unknown[] | undefined {
  const found = field(value, ...path)
  return Array.isArray(found) ? found : undefined
}
