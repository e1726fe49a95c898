// A GET that no control stands for. htmx swaps its answer in as the options say, if it `isWanted` by then.
// Resolves to the XMLHttpRequest, or to null if no answer came.
const live = document.getElementById("live");

async function get(url, { timeout = 15_000, isWanted = () => true, ...options } = {}) {
  // An element has one request at a time, and aborting the last would cost a phone its connection.
  const source = live.appendChild(document.createElement("span"));
  let answer = null;
  source.addEventListener("htmx:configRequest", ({ detail }) => (detail.timeout = timeout));
  source.addEventListener("htmx:beforeOnLoad", (event) => {
    answer = event.detail.xhr;
    if (answer.status >= 400 || !isWanted()) event.preventDefault();
  });
  await htmx.ajax("GET", url, { source, ...options }).catch(() => {});
  source.remove();
  return answer;
}

Stepdice.get = { get };
