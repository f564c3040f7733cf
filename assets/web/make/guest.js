// A player who follows "Make your own" is a guest. The computer may be the teacher's, so a guest
// starts from an empty form, and can neither see nor replace what the browser keeps.

/**
 * The id of this visit, if it is a guest's. It is kept with the tab's place in its history, so that
 * a reload carries on and the next guest starts afresh.
 * @type {string | undefined}
 */
export const guest = new URLSearchParams(location.search).has("new")
  ? (history.state?.guest ?? crypto.getRandomValues(new BigUint64Array(1))[0].toString(36))
  : undefined;

if (guest) history.replaceState({ guest }, "");
