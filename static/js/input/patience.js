// A tap that has to wait for the server shows that it does, and gives way to any later tap.

let taps = 0;

addEventListener("click", () => taps++, { capture: true });

/**
 * @template T
 * @param {Promise<T>} answer
 * @param {(answer: T) => void} act
 */
export async function unlessOvertaken(answer, act) {
  const tap = taps;
  const bar = Object.assign(document.createElement("div"), { className: "pending" });
  document.body.append(bar);
  const answered = await answer;
  bar.remove();
  if (tap === taps) act(answered);
}
