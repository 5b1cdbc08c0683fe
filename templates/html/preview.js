const field = document.querySelector("#bar input");
let seed = field.value, version = "", latest = 0, timer;

// A file with a fault leaves the last good page in place, faded, so that the reader's position survives.
function show(page) {
  const [old, fresh] = [document, page].map(each => each.querySelector("main"));
  document.getElementById("problems").innerHTML = page.getElementById("problems").innerHTML;
  if (fresh.hasAttribute("data-failed")) return old.setAttribute("data-failed", "");
  const position = scrollY;
  // Pictures have no height until they are decoded.
  document.body.style.minHeight = `${document.body.offsetHeight}px`;
  old.replaceWith(fresh);
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  Promise.allSettled([...fresh.querySelectorAll("img")].map(image => image.decode())).then(() => {
    document.body.style.minHeight = "";
  });
  scrollTo(scrollX, position);
}

async function refresh() {
  const turn = ++latest;
  clearTimeout(timer);
  const reply = await fetch(`?seed=${encodeURIComponent(seed)}`, { headers: { "If-None-Match": version } })
    .then(async response => ({ response, text: await response.text() }))
    .catch(() => null);
  if (turn !== latest) return;
  // A later preview on the same port has another address, and answers 404.
  document.getElementById("stopped").hidden = reply !== null && reply.response.status !== 404;
  if (reply?.response.status === 200) {
    version = reply.response.headers.get("ETag");
    show(new DOMParser().parseFromString(reply.text, "text/html"));
  }
  timer = setTimeout(refresh, reply ? 200 : 2000);
}

function drawWith(newSeed, isNew = true) {
  field.value = seed = newSeed;
  if (isNew) history.pushState(seed, "", `?seed=${encodeURIComponent(seed)}`);
  refresh();
}

function randomSeed() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map(byte => byte.toString(16).padStart(2, "0")).join("");
}

document.getElementById("another").addEventListener("click", () => drawWith(randomSeed()));
field.form.addEventListener("submit", event => {
  event.preventDefault();
  drawWith(field.value.trim() || randomSeed());
});
addEventListener("popstate", event => event.state && drawWith(event.state, false));
addEventListener("DOMContentLoaded", refresh);
document.addEventListener("visibilitychange", refresh);
history.replaceState(seed, "");
