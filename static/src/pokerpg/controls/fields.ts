// Changes a list, a slider or a number by one step, as a controller cannot type.

/** False if it is no such field. */
export function stepField(field: Element | null, by: 1 | -1): boolean {
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options].filter(({ disabled }) => !disabled);
    const next = options.at((options.findIndex(({ selected }) => selected) + by) % options.length);
    if (next) next.selected = true;
  } else if (field instanceof HTMLInputElement && ["range", "number"].includes(field.type)) {
    field.stepUp(by);
  } else {
    return false;
  }
  for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
  return true;
}
