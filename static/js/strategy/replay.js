// Steps through a finished game.
import { call } from "../queue.js";

const byId = (id) => document.getElementById(id);
let loading = false;

// `show` is given the turns up to the one chosen.
export async function offerSteps(api, show) {
  if (loading) return;
  loading = true;
  const turns = [];
  for (let url = `${api}turns/`; url; ) {
    const { ok, reply } = await call(url);
    if (!ok) {
      loading = false;
      setTimeout(() => offerSteps(api, show), 5000);
      return;
    }
    turns.push(...reply.results.filter((turn) => turn.lines.length));
    url = reply.next && `${api}turns/${new URL(reply.next).search}`;
  }
  if (!turns.length) return;
  const slider = Object.assign(byId("step"), { max: turns.length - 1, value: turns.length - 1 });
  const go = (by) => {
    slider.value = Number(slider.value) + by;
    show(turns.slice(0, Number(slider.value) + 1));
  };
  slider.oninput = () => go(0);
  byId("step-back").onclick = () => go(-1);
  byId("step-on").onclick = () => go(1);
  byId("steps").hidden = false;
}
