// Keeps values in this browser. Where storage is full or forbidden, the page works on and forgets.

/**
 * @template Value
 * @param {string} name
 * @param {Value} initial What it holds until it is first set.
 */
export function stored(name, initial) {
  const key = `fairgrid:${name}`;
  let value = initial;
  try {
    value = JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
  } catch (error) {
    console.warn(`${key} could not be read`, error);
  }
  return {
    get value() {
      return value;
    },
    set value(next) {
      value = next;
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch (error) {
        console.warn(`${key} could not be kept`, error);
      }
    },
  };
}
