// The pages read without this script. It adds the filters, and ways to close a source.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const filters = document.getElementById("filters");

function filter() {
  const chosen = all("select", filters).filter((select) => select.value);
  const increments = all(".increment");
  for (const increment of increments) {
    increment.hidden = chosen.some((select) => increment.dataset[select.name] !== select.value);
  }
  for (const tier of all(".tier")) tier.hidden = all(".increment", tier).every((increment) => increment.hidden);
  for (const rest of all(".rest")) {
    rest.open ||= chosen.length > 0;
    rest.querySelector("summary").hidden = chosen.length > 0;
  }
  const shown = increments.filter((increment) => !increment.hidden).length;
  const output = filters.querySelector("output");
  output.textContent = chosen.length ? output.dataset.text.replace("{shown}", shown) : "";
  document.getElementById("none-shown").hidden = shown > 0;
}

function closeSource() {
  for (const statement of all(".statement[open]")) {
    statement.open = false;
    statement.querySelector("summary").focus({ preventScroll: true });
  }
}

if (filters) {
  filters.hidden = false;
  filters.addEventListener("change", filter);
  addEventListener("pageshow", filter);
}
for (const button of all(".close")) button.hidden = false;

addEventListener("keydown", (event) => event.key === "Escape" && closeSource());
addEventListener("click", (event) => {
  if (event.target.closest(".close")) closeSource();
  // A link to something that the filters hide lifts them.
  const link = event.target.closest('a[href^="#"]');
  if (link && document.getElementById(link.hash.slice(1))?.closest("[hidden]")) {
    filters.reset();
    filter();
  }
});
